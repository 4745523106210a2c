"""What a program can do, found by walking it. No word declares any of this."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import Literal, TypeVar

from generator.core.operations import Add, As, Face, Impose, Jump, Note, Set, Step
from generator.core.selectors import Level

T = TypeVar("T")

CardKind = Literal["moving", "turning", "gauge"]
"""Cards that can move the vehicle, turn it, or change a gauge."""


def parts(node: object, own: bool = False) -> Iterator[object]:
    """The node and all within it. `own` leaves out what figures do, and what rules do later."""
    if isinstance(node, tuple | list):
        for item in node:
            yield from parts(item, own)
    elif is_dataclass(node):
        yield node
        if not (own and isinstance(node, As | Impose)):
            for name in node.__dataclass_fields__:
                yield from parts(getattr(node, name), own)


def every(kind: type[T], node: object, own: bool = False) -> list[T]:
    return [part for part in parts(node, own) if isinstance(part, kind)]


def kinds(node: object) -> frozenset[str]:
    """The CardKinds that operations make a card, and `talking`."""
    found = set()
    for part in parts(node, own=True):
        match part:
            case Step():
                found.add("moving")
            case Face():
                found.add("turning")
            case Add(counter=Level()) | Set(counter=Level()):
                found.add("gauge")
            case Note(detail="discuss"):
                found.add("talking")
    return frozenset(found)


def travels(node: object) -> bool:
    """Whether it can bring the vehicle to another tile."""
    return any(isinstance(part, Step | Jump) for part in parts(node, own=True))
