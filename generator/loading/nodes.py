"""Values that remember where they were written."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.model.base import KeyPath
from generator.problems import Position

KEY = "\0key"
"""Ends a path that means a key itself, not its value."""


@dataclass(slots=True)
class Node:
    value: Any
    """Text, None for a blank, or a list or dict of such values."""
    line: int
    column: int
    length: int
    """0 for the rest of the line."""
    parts: "dict[str | int, Node] | None" = None
    key: "Node | None" = None
    anchored: bool = False


class Source(NamedTuple):
    file: str
    lines: list[str]

    def position(self, line: int, column: int, length: int = 0) -> Position:
        """From a line and a column that are counted from 0, as the parser does."""
        line = min(line, len(self.lines) - 1)
        text = self.lines[line]
        return Position(self.file, line + 1, column + 1, length or max(len(text) - column, 1), text)

    def at(self, mark: Any) -> Position:
        """Of a node, or of a mark of the parser's."""
        return self.position(mark.line, mark.column, getattr(mark, "length", 1))


@dataclass(slots=True, eq=False, repr=False)
class Places(Mapping[KeyPath, Position]):
    """The positions within a node. Few are ever asked for, so they are worked out on demand."""

    _node: Node
    _source: Source

    def __getitem__(self, path: KeyPath) -> Position:
        node = self._node
        for step in path:
            if node.parts and step in node.parts:
                node = node.parts[step]
            elif step == KEY:
                node = node.key or node
            elif step != 0:  # A list of one may be written without its brackets.
                raise KeyError(path)
        if path and node.key and (node.value is None or (node.parts and node.line > node.key.line)):
            node = node.key
        return self._source.at(node)

    def __iter__(self) -> Iterator[KeyPath]:
        yield ()
        for step in self._node.parts or ():
            yield from ((step, *path) for path in self.within(step))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    @property
    def holds_anchor(self) -> bool:
        return self._node.anchored or any(n.anchored for n in (self._node.parts or {}).values())

    def within(self, step: str | int) -> "Places":
        return Places((self._node.parts or {})[step], self._source)


class Document(NamedTuple):
    data: Any
    places: Places


class Entry(NamedTuple):
    """A card as it was written, in YAML or in a row."""

    data: Any
    places: Mapping[KeyPath, Position]
    deck: str | None = None
    """The deck that its file or its sheet puts it in."""
    deck_at: Position | None = None
    unread: frozenset[str] = frozenset()
    """The keys whose cells made no sense, which has been reported."""
