"""The Markdown of a game or a module. It is only ever read: nothing in it runs.

A name in braces, like {hand} or {gear.max}, is a number. A template sets any such text with
`markdown(text)`, and `check_text` says what in it won't print as its author meant.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from generator.documents.rulebook.families import missing_letters
from generator.documents.rulebook.markdown import left_out, opening_of
from generator.loading.text import position_in
from generator.model.game import Game
from generator.problems import Position, Problem, closest
from generator.wording.grammar import number

_NAME = re.compile(r"\{([\w.-]{1,80})\}")


def read_chapter(game: Game) -> list[tuple[str, str]]:
    """Of each file, the base's first: the text before its first heading, and the rest."""
    return [opening_of(text) for _, text in game.chapters]


def with_numbers(text: str, numbers: Mapping[str, str]) -> str:
    return _NAME.sub(lambda found: numbers.get(found[1], found[0]), text)


def check_chapter(game: Game) -> list[Problem]:
    files = [*game.chapters, *(module.chapter for module in game.modules if module.chapter)]
    problems = [it for file, text in files if text for it in check_text(game, file, text)]
    what, at = f"the tagline of {game.name}", game.outline.origin.at("tagline")
    return [*problems, *_check_letters(game, game.outline.tagline, what, lambda _: at)]


def check_text(game: Game, file: str, text: str) -> Iterator[Problem]:
    what = f"the rulebook text of {game.name}"
    numbers = numbers_of(game)
    for name in list(dict.fromkeys(_NAME.findall(text)))[:200]:
        # Only near misses, each where it first comes: other braces print as they were typed.
        if name not in numbers and (meant := closest(name, numbers)):
            message = f"{what} names {{{name}}}, which is not one of its numbers"
            at = position_in(file, text, text.index(f"{{{name}}}"), len(name) + 2)
            yield Problem("unknown-number", message, at, f"did you mean {{{meant}}}?", "warning")
    yield from _check_letters(game, text, what, partial(position_in, file, text))
    for (fault, hint), line in dict(reversed([*left_out(text)])).items():
        at = Position(file, line + 1, 1, 1, re.split("\r\n?|\n", text)[line])
        yield Problem("text-left-out", f"{what} has {fault}", at, hint, "warning")


def _check_letters(
    game: Game, text: str, what: str, at: Callable[[int], Position | None]
) -> Iterator[Problem]:
    if letters := missing_letters(game, " ".join(text.split())):
        message = f"{what} has letters that no font has: {' '.join(letters[:10])}"
        hint = "name a font that has them under `fonts` in game.yaml"
        yield Problem("missing-glyph", message, at(max(text.find(letters[0]), 0)), hint, "warning")


def numbers_of(game: Game) -> dict[str, str]:
    values = game.rules.model_dump() | game.driving.model_dump()
    for gauge in game.gauges:
        values |= {f"{gauge.id}.{key}": getattr(gauge, key) for key in ("min", "max", "start")}
    return {name: number(value) for name, value in values.items() if isinstance(value, int)}
