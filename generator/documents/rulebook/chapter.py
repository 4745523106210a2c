"""The Markdown of a game or a module. It is only ever read: nothing in it runs.

A name in braces, like {hand} or {gear.max}, is a number. A template sets any such text with
`markdown(text)`, and `check_text` says what in it won't print as its author meant.
"""

import re
from collections.abc import Iterator, Mapping

from generator.documents.rulebook.families import missing_letters
from generator.documents.rulebook.markdown import DEEPEST, left_out, opening_of
from generator.model.game import Game
from generator.problems import Position, Problem, closest
from generator.wording.grammar import number

_NAME = re.compile(r"\{([\w.-]{1,80})\}")
_LEFT_OUT = {
    "picture": ("a picture, of which only the description is printed", "use an :icon:, or words"),
    "nesting": (f"lists over {DEEPEST} deep, so some of it may be left out", "indent them less"),
}


def read_chapter(game: Game) -> list[tuple[str, str]]:
    """Of each file, the base's first: the text before its first heading, and the rest."""
    return [opening_of(text) for _, text in game.chapters]


def with_numbers(text: str, numbers: Mapping[str, str]) -> str:
    return _NAME.sub(lambda found: numbers.get(found[1], found[0]), text)


def check_chapter(game: Game) -> list[Problem]:
    files = [*game.chapters, *(module.chapter for module in game.modules if module.chapter)]
    problems = [it for file, text in files if text for it in check_text(game, file, text)]
    if letters := _missing(game, game.outline.tagline):
        at_tagline = game.outline.origin.at("tagline")
        problems.append(_no_font(f"the tagline of {game.name}", letters, at_tagline))
    return problems


def check_text(game: Game, file: str, text: str) -> Iterator[Problem]:
    what = f"the rulebook text of {game.name}"
    yield from _unknown_names(game, file, text)
    if letters := _missing(game, text):
        yield _no_font(what, letters, _position(file, text, max(text.find(letters[0]), 0), 1))
    for kind, line in dict(reversed([*left_out(text)])).items():
        fault, hint = _LEFT_OUT[kind]
        at = Position(file, line + 1, 1, 1, re.split("\r\n?|\n", text)[line])
        yield Problem("text-left-out", f"{what} has {fault}", at, hint, "warning")


def _missing(game: Game, text: str) -> list[str]:
    return missing_letters(game, " ".join(text.split()))


def _no_font(where: str, letters: list[str], position: Position | None) -> Problem:
    message = f"{where} has letters that no font has: {' '.join(letters[:10])}"
    hint = "name a font that has them under `fonts` in game.yaml"
    return Problem("missing-glyph", message, position, hint, "warning")


def _unknown_names(game: Game, file: str, text: str) -> Iterator[Problem]:
    """Only near misses, each where it first comes: other braces print as they were typed."""
    numbers = numbers_of(game)
    for name in list(dict.fromkeys(_NAME.findall(text)))[:200]:
        if name not in numbers and (meant := closest(name, numbers)):
            typed = f"{{{name}}}"
            yield Problem(
                "unknown-number",
                f"the rulebook text of {game.name} names {typed}, which is not one of its numbers",
                _position(file, text, text.index(typed), len(typed)),
                f"did you mean {{{meant}}}?",
                "warning",
            )


def _position(file: str, text: str, offset: int, length: int) -> Position:
    start = text.rfind("\n", 0, offset) + 1
    line = text[start:].partition("\n")[0]
    return Position(file, text.count("\n", 0, start) + 1, offset - start + 1, length, line)


def numbers_of(game: Game) -> dict[str, str]:
    values = game.rules.model_dump() | game.driving.model_dump()
    for gauge in game.gauges:
        values |= {f"{gauge.id}.{key}": getattr(gauge, key) for key in ("min", "max", "start")}
    return {name: number(value) for name, value in values.items() if isinstance(value, int)}
