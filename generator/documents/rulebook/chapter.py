"""A game's own rulebook text. It is only ever read: nothing in it runs.

Text before the first `# heading` is the introduction. Lines that begin with `- ` or `1. ` make a
list, a blank line ends a paragraph, and a name in braces, like {hand} or {gear.max}, is a number.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from generator.faces.lettering import lettering
from generator.model.game import Game
from generator.problems import Position, Problem, closest
from generator.wording.grammar import number

_HEADING = re.compile(r"(#{1,6})[ \t]+(\S.*)")
_ITEM = re.compile(r"[ \t]*(?:[-*]|([0-9]{1,3})[.)])[ \t]+(\S.*)")
_NAME = re.compile(r"\{([\w.-]{1,80})\}")


class Passage(NamedTuple):
    is_list: bool
    items: list[str]
    """Markup. A paragraph has one."""
    first: int | None = None
    """The number that a numbered list begins with."""

    def goes_on_with(self, number: int | None) -> bool:
        """A list may count up or repeat its first number. Any other would be lost in it."""
        if self.first is None:
            return self.is_list and number is None
        return number in (self.first, self.first + len(self.items))


class Section(NamedTuple):
    heading: str
    passages: list[Passage]
    is_minor: bool = False
    """Whether it comes under a heading with fewer #s."""


def read_chapter(game: Game) -> list[Section]:
    """The introduction, which may be empty, then a section for each heading."""
    numbers = _numbers(game)
    sections: list[Section] = []
    for _, text in _files(game):
        opening, *rest = _sections(_NAME.sub(lambda found: numbers.get(found[1], found[0]), text))
        if not sections:
            sections.append(opening)
        elif opening.passages:  # It must not run on from the last section of the base's text.
            sections.append(opening._replace(heading="In this game"))
        sections += rest
    return sections


def _files(game: Game) -> list[tuple[str, str]]:
    """The path and the text of each, the base's first."""
    files, text = {0: "", **game.chapter_files}, game.chapter
    return [(files[start], text[start:end]) for start, end in pairwise([*files, len(text)])]


def _sections(text: str) -> list[Section]:
    sections, is_open, top = [Section("", [])], False, 6
    for line in text.splitlines():
        if heading := _HEADING.match(line):
            top = min(top, len(heading[1]))
            sections.append(Section(heading[2].strip(), [], len(heading[1]) > top))
        elif line.strip():
            _add(line, sections[-1].passages, is_open)
        is_open = bool(line.strip()) and not heading
    return sections


def _add(line: str, passages: list[Passage], is_open: bool) -> None:
    item = _ITEM.match(line)
    number = int(item[1]) if item and item[1] else None
    # A sentence that ends in a number may have been wrapped just before it.
    is_prose = is_open and not passages[-1].is_list and number not in (None, 1)
    if item and not is_prose:
        if not (passages and passages[-1].goes_on_with(number)):
            passages.append(Passage(True, [], number))
        passages[-1].items.append(item[2])
    elif is_open:
        passages[-1].items[-1] += f" {line.strip()}"
    else:
        passages.append(Passage(False, [line.strip()]))


def check_chapter(game: Game) -> list[Problem]:
    problems, outline = list[Problem](), game.outline
    for file, text in _files(game):
        problems += _unknown_names(game, file, text)
        if letters := _missing(game, text):
            at = _position(file, text, max(text.find(letters[0]), 0), 1)
            problems.append(_no_font(f"the rulebook text of {game.name}", letters, at))
    if letters := _missing(game, outline.tagline):
        at_tagline = outline.origin.at("tagline")
        problems.append(_no_font(f"the tagline of {game.name}", letters, at_tagline))
    return problems


def _missing(game: Game, text: str) -> list[str]:
    return lettering(game).missing(" ".join(text.split()), "regular")


def _no_font(where: str, letters: list[str], position: Position | None) -> Problem:
    message = f"{where} has letters that no font has: {' '.join(letters[:10])}"
    hint = "name a font that has them under `fonts` in game.yaml"
    return Problem("missing-glyph", message, position, hint, "warning")


def _unknown_names(game: Game, file: str, text: str) -> Iterator[Problem]:
    """Only near misses, each where it first comes: other braces print as they were typed."""
    numbers = _numbers(game)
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


def _numbers(game: Game) -> dict[str, str]:
    values = game.rules.model_dump() | game.driving.model_dump()
    for gauge in game.gauges:
        values |= {f"{gauge.id}.{key}": getattr(gauge, key) for key in ("min", "max", "start")}
    return {name: number(value) for name, value in values.items() if isinstance(value, int)}
