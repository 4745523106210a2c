"""A gallery as HTML."""

import json
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import Template

from generator.drawing.svg import SvgWriter
from generator.faces.cards.metrics import BORDER
from generator.faces.palette import MUTED
from generator.preview.gallery import Face, Gallery
from generator.problems import Position, Problem, errors, without_notes
from generator.templating import environment

_AROUND = 60


class _Section(NamedTuple):
    deck: str
    name: str
    color: str
    faces: list[Face]


def to_html(gallery: Gallery, version: str) -> str:
    beside: defaultdict[tuple[str, str] | None, list[Problem]] = defaultdict(list)
    for problem in gallery.problems:
        beside[problem.card if problem.card in gallery.faces else None].append(problem)
    # What the user is working on comes first.
    decks: defaultdict[str, list[Face]] = defaultdict(list)
    for face in sorted(gallery.faces.values(), key=lambda face: not face.own):
        decks[face.deck].append(face)
    # The backs of tiles say "Map", but their file is called tiles.
    looks = {deck: (it.name, it.color) for deck, it in gallery.looks.items() if deck != "tiles"}
    sections = [
        _Section(deck, *looks.get(deck, (deck.capitalize(), MUTED)), faces)
        for deck, faces in decks.items()
    ]
    bad, svg = errors(gallery.problems), SvgWriter(share_parts=True)
    backs = {key: svg.write(face.back) for key, face in gallery.faces.items() if face.back}
    numbers = {back: number for number, back in enumerate(dict.fromkeys(backs.values()))}
    return _template().render(
        gallery=gallery,
        version=version,
        sections=sections,
        beside=beside,
        own=sum(face.own for face in gallery.faces.values()),
        errors=bad,
        warnings=len(without_notes(gallery.problems)) - len(bad),
        svg=svg,
        backs=numbers,
        back_of={key: numbers[back] for key, back in backs.items()},
        boxes=_boxes,
        safe=BORDER,
        place=_place,
        excerpt=_excerpt,
    )


@cache
def _template() -> Template:
    return environment("preview").get_template("page.html")


def _boxes(face: Face) -> str:
    return json.dumps([[name, *(round(side, 1) for side in box)] for name, box in face.boxes])


def _place(at: Position) -> str:
    path = Path(at.file)
    if at.in_cell:
        sheet = f", sheet {at.sheet}" if at.sheet else ""
        return f"{path.name}{sheet}, row {at.line}, column {at.column}"
    return f"{path.name}, line {at.line}"


def _excerpt(at: Position) -> tuple[str, str, str]:
    before, marked, after = at.split()
    before = before.lstrip()
    before = before if len(before) <= _AROUND else f"…{before[-_AROUND:]}"
    return before, _start_of(marked), _start_of(after)


def _start_of(text: str) -> str:
    return text if len(text) <= _AROUND else f"{text[:_AROUND]}…"
