"""What game.yaml says, on top of what its base game says."""

import re
from typing import Any, NamedTuple

from generator.bundle import CONTENT
from generator.loading.findings import Findings
from generator.loading.names import keys_of, meant
from generator.loading.validation import validate
from generator.loading.yaml.file import read_keys
from generator.model.base import KeyPath, Origin, slug
from generator.model.game import Fonts, Outline
from generator.model.rules import Rules
from generator.problems import ContentError, Problem, suggest

_OF_PLAY = {"driving", "gauges", "rules"}


class GameFile(Outline):
    """game.yaml: a game's name, its look, and how its vehicle drives."""

    base: str | None = None
    """The built-in game that this one extends."""
    rules: Rules | None = None
    """Numbers that differ from the usual rules."""


class Setting(NamedTuple):
    outline: Outline
    rules: Rules


def usual_rules() -> Rules:
    problems: list[Problem] = []
    rules, more, _ = validate(Rules, *read_keys(CONTENT / "rules.yaml", problems))
    if rules is None or problems or more:
        raise ContentError(problems + more)
    return rules


def base_of(
    data: dict[str, Any], origin: Origin, games: list[str], findings: Findings
) -> str | None:
    key = "base" if "base" in data else _misspelt(data).get("base", "")
    if data.get(key) is None:
        return None
    base = str(data[key])
    if base.lower() in games:
        return base.lower()
    message = f"there is no built-in game '{base[:60]}'"
    findings.lose(Problem("unknown-game", message, origin.at(key), suggest(base, games)))
    findings.adrift = True
    return None


def read_setting(
    data: dict[str, Any], origin: Origin, base: Setting | None, findings: Findings
) -> Setting | None:
    """With mistakes, as much as is sound, so that the cards can still be checked."""
    rules = base.rules if base else usual_rules()
    under = base.outline.model_dump(exclude={"id", "name"}, exclude_unset=True) if base else {}
    written = _merged(under | {"rules": rules.model_dump()}, data)
    game, problems, lost = validate(GameFile, written, origin)
    findings.problems += problems
    if game is None:
        game, _, lost = validate(GameFile, written | {"id": "game", "name": "Game"}, origin)
    if game is None or "fonts" in lost:
        return None  # Every letter of another script would seem to be missing.
    findings.adrift |= bool(_OF_PLAY & {*lost, *_misspelt(data)})
    if not re.fullmatch(r"\w[\w-]{0,63}", game.id) and slug(game.id) != game.id[:64]:
        message = "a game's id names a folder, so it has only letters, digits and hyphens"
        hint = f"write it like {slug(game.id)[:64] or 'my-game'}"
        findings.problems.append(Problem("bad-id", message, origin.at("id"), hint))
    parts = {key: value for key, value in game if key in Outline.model_fields}
    return Setting(Outline(**parts | {"fonts": _located(game.fonts, origin)}), game.rules or rules)


def _misspelt(data: dict[str, Any]) -> dict[str | None, str]:
    keys = keys_of(GameFile)
    return {meant(key, keys): key for key in list(data)[:100] if key not in keys}


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Groups of keys, such as `driving`, are merged. Any other value is replaced."""
    merged = under | {key: value for key, value in over.items() if key not in under}
    for key in under.keys() & over.keys():
        if isinstance(under[key], dict) and isinstance(over[key], dict):
            merged[key] = under[key] | over[key]
        elif over[key] is not None:
            merged[key] = over[key]
    return merged


def _located(fonts: Fonts, game: Origin) -> Fonts:
    paths: list[KeyPath] = [(), *((key,) for key in keys_of(Fonts))]
    places = {path: place for path in paths if (place := game.at("fonts", *path))}
    return fonts.model_copy(update={"origin": Origin(game.folder, game.root, places=places)})
