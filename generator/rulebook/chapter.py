"""A game's own rulebook text. It is only ever read: nothing in it runs.

Text before the first `# heading` is the introduction. Lines that begin with `- ` make a list,
a blank line ends a paragraph, and a name in braces, like {hand} or {gear.max}, is a number.
"""

import re
from typing import NamedTuple

from generator.faces.lettering import lettering
from generator.model.game import Game
from generator.problems import Problem, closest
from generator.wording.grammar import number

_HEADING = re.compile(r"#{1,6}[ \t]+(\S.*)")
_ITEM = re.compile(r"[ \t]*[-*][ \t]+(\S.*)")
_NAME = re.compile(r"\{([\w.-]{1,80})\}")


class Passage(NamedTuple):
    is_list: bool
    items: list[str]
    """Markup. A paragraph has one."""


class Section(NamedTuple):
    heading: str
    passages: list[Passage]


def read_chapter(game: Game) -> list[Section]:
    """The introduction, which may be empty, then each section that has anything in it."""
    numbers = _numbers(game)
    text = _NAME.sub(lambda found: numbers.get(found[1], found[0]), game.chapter)
    sections, is_open = [Section("", [])], False
    for line in text.splitlines():
        passages, heading, item = sections[-1].passages, _HEADING.match(line), _ITEM.match(line)
        if heading:
            sections.append(Section(heading[1].strip(), []))
        elif item and passages and passages[-1].is_list:
            passages[-1].items.append(item[1])
        elif item or (line.strip() and not is_open):
            passages.append(Passage(bool(item), [item[1] if item else line.strip()]))
        elif line.strip():
            passages[-1].items[-1] += f" {line.strip()}"
        is_open = bool(line.strip()) and not heading
    return [sections[0], *(section for section in sections[1:] if section.passages)]


def check_chapter(game: Game) -> list[Problem]:
    problems = _unknown_names(game)
    text = " ".join([game.outline.tagline, *game.chapter.split()])
    where = f"the tagline or the rulebook text of {game.name}"
    if letters := lettering(game).missing(text, "regular"):
        message = f"{where} has letters that no font has: {' '.join(letters[:10])}"
        hint = "name a font that has them under `fonts` in game.yaml"
        problems.append(Problem("missing-glyph", message, hint=hint, severity="warning"))
    return problems


def _unknown_names(game: Game) -> list[Problem]:
    """Only near misses: other braces print as they were typed."""
    numbers = _numbers(game)
    names = list(dict.fromkeys(_NAME.findall(game.chapter)))[:200]
    return [
        Problem(
            "unknown-number",
            f"the rulebook text of {game.name} names {{{name}}}, which is not one of its numbers",
            hint=f"did you mean {{{meant}}}?",
            severity="warning",
        )
        for name in names
        if name not in numbers and (meant := closest(name, numbers))
    ]


def _numbers(game: Game) -> dict[str, str]:
    values = game.rules.model_dump() | game.driving.model_dump()
    for gauge in game.gauges:
        values |= {f"{gauge.id}.{key}": getattr(gauge, key) for key in ("min", "max", "start")}
    return {name: number(value) for name, value in values.items() if isinstance(value, int)}
