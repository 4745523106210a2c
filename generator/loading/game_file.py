"""What game.yaml says, on top of what its base game says."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from generator.bundle import CONTENT
from generator.loading.additions import LISTS, joined, placed
from generator.loading.findings import Findings
from generator.loading.grafts import borrowing, part_of
from generator.loading.names import keys_of, meant
from generator.loading.validation import validate
from generator.loading.yaml.file import read_keys
from generator.model.base import Origin, slug
from generator.model.game import Outline
from generator.model.rules import Rules
from generator.problems import ContentError, Problem

OF_PLAY = {"driving", "gauges", "rules", "figures", "decks"}
"""Without one of these, cards would seem to name what isn't there."""
_ADDED = tuple(key for key in LISTS if key != "gauges")
"""These lists are added to the base's. Its gauges are replaced."""


class GameFile(Outline):
    """game.yaml: a game's name, its look, and how its vehicle drives."""

    base: str | None = None
    """The game that this one extends: a built-in one, or a game folder inside this one."""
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


def base_key(data: dict[str, Any]) -> str:
    """As it was spelt."""
    return "base" if "base" in data else misspelt(data, GameFile).get("base", "")


def read_setting(
    data: dict[str, Any], origin: Origin, base: Setting | None, findings: Findings
) -> Setting | None:
    """With mistakes, as much as is sound, so that the cards can still be checked."""
    rules = base.rules if base else usual_rules()
    own = {"id", "name", *_ADDED}
    under = base.outline.model_dump(exclude=own, exclude_unset=True) if base else {}
    written = merged(under | {"rules": rules.model_dump()}, data)
    if base:
        origin = borrowing(origin, base.outline.origin, *set(_files(under)) - set(_files(data)))
    game, problems, lost = validate(GameFile, written, origin)
    findings.problems += problems
    if game is None:
        game, _, lost = validate(GameFile, written | {"id": "game", "name": "Game"}, origin)
    if game is None or "fonts" in lost:
        return None  # Every letter of another script would seem to be missing.
    findings.adrift |= bool(OF_PLAY & {*lost, *misspelt(data, GameFile)})
    if not re.fullmatch(r"\w[\w-]{0,63}", game.id) and slug(game.id) != game.id[:64]:
        message = "a game's id names a folder, so it has only letters, digits and hyphens"
        hint = f"write it like {slug(game.id)[:64] or 'my-game'}"
        findings.problems.append(Problem("bad-id", message, origin.at("id"), hint))
    parts = {key: value for key, value in game if key in Outline.model_fields}
    where = part_of(origin, "fonts") if ("fonts",) in origin.places else origin
    fonts = game.fonts.model_copy(update={"origin": where})
    outline = placed(Outline(**parts | {"fonts": fonts}), findings)
    outline = joined(outline, [base.outline, outline] if base else [outline], _ADDED, findings)
    return Setting(outline, game.rules or rules)


def misspelt(data: dict[str, Any], model: Any) -> dict[str | None, str]:
    keys = keys_of(model)
    return {meant(key, keys): key for key in list(data)[:100] if key not in keys}


def merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Groups of keys, such as `driving`, are merged. Any other value is replaced."""
    both = under | {key: value for key, value in over.items() if key not in under}
    for key in under.keys() & over.keys():
        if isinstance(under[key], dict) and isinstance(over[key], dict):
            both[key] = under[key] | over[key]
        elif over[key] is not None:
            both[key] = over[key]
    return both


def _files(data: dict[str, Any]) -> Iterator[str]:
    """The fonts and the pictures that a game file names."""
    fonts, looks = (v if isinstance(v := data.get(k), dict) else {} for k in ("fonts", "looks"))
    backs = [look.get("back") for look in looks.values() if isinstance(look, dict)]
    files = (file for file in (*fonts.values(), *backs) if isinstance(file, str))
    return (name for file in files for name in (file, file.partition("#")[0]))
