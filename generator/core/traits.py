"""What a program can do, found by walking it. No word declares any of this."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import Literal, TypeVar

from generator.core.operations import (
    DIRECTIONS,
    Add,
    As,
    Collect,
    Face,
    Impose,
    Jump,
    Lay,
    Note,
    Op,
    Run,
    Set,
    Step,
)
from generator.core.selectors import PLACES, Distance, Entered, Level, Many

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


def operations(node: object) -> list[Op]:
    return [part for part in parts(node) if isinstance(part, Op)]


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


def is_second_hand(node: object) -> bool:
    """Whether it stands for, repeats or undoes another card. Such a card can't be repeated."""
    runs = any(run.card in ("any", "previous", "first") for run in every(Run, node, own=True))
    return runs or any(jump.to.name in ("began", "before") for jump in every(Jump, node, own=True))


def stands_for_any(node: object) -> bool:
    """Whether it is a wildcard."""
    return Run("any") in every(Run, node, own=True)


def travels(node: object) -> bool:
    """Whether it can bring the vehicle to another tile."""
    return any(isinstance(part, Step | Jump) for part in parts(node, own=True))


def is_local(node: object) -> bool:
    """Whether what it does never depends on the rest of the map, and leaves the map as it is."""
    return not any(
        isinstance(part, Jump | Collect | Distance | Many | Entered)
        or (isinstance(part, Lay) and not part.optional)
        or (isinstance(part, Step) and (part.toward in PLACES and part.toward not in DIRECTIONS))
        for part in parts(node, own=True)
    )
