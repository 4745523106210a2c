"""Definitions that are put together from several files, and still know where each part stands."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from generator.model.base import KeyPath, Origin
from generator.problems import Position

Branches = Mapping[KeyPath, tuple[Origin, KeyPath]]
"""For a part of a definition: where it was written, and under which path there."""


def grafted(trunk: Origin, branches: Branches) -> Origin:
    return replace(trunk, places=_Grafted(trunk.places, branches))


def part_of(whole: Origin, *path: str | int) -> Origin:
    """The origin of a definition that is written inside another."""
    return grafted(whole, {(): (whole, path)})


def borrowing(origin: Origin, lender: Origin, *files: object) -> Origin:
    """These file names were written beside the lender, so their paths start from its folder."""
    lent = {file: lender.home_of(file) for file in files if isinstance(file, str)}
    return replace(origin, borrowed={**origin.borrowed, **lent})


class _Grafted(Mapping[KeyPath, Position]):
    def __init__(self, trunk: Mapping[KeyPath, Position], branches: Branches) -> None:
        self._trunk = trunk
        self._branches = branches

    def __getitem__(self, path: KeyPath) -> Position:
        for depth in reversed(range(len(path) + 1)):
            if branch := self._branches.get(path[:depth]):
                origin, there = branch
                return origin.places[(*there, *path[depth:])]
        return self._trunk[path]

    def __iter__(self) -> Iterator[KeyPath]:
        paths = list(self._trunk)
        for here, (origin, there) in self._branches.items():
            depth = len(there)
            paths += [(*here, *path[depth:]) for path in origin.places if path[:depth] == there]
        return (path for path in dict.fromkeys(paths) if path in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)
