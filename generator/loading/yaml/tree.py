"""Building values from the YAML parser's events.

PyYAML's own loader reads `no` as false and `010` as 8, keeps the last of two equal keys, and
forgets positions. Here every scalar stays the text that was typed.
"""

import re
from dataclasses import dataclass, replace
from typing import Any

import yaml

from generator.loading import limits
from generator.loading.nodes import Node, Source
from generator.loading.yaml.size import PARSER
from generator.problems import ContentError, Position, Problem, refusal, suggest

_HARMLESS_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "seq", "map", "merge")}
_PROSE = ("name", "text", "tagline")
_COLOUR = re.compile(r"\s*(#(?:[0-9a-fA-F]{3}){1,2})\b")
_CUT_OFF = re.compile(r" +(#\S)")
QUOTE_IT = 'put the whole value in quotes, like text: "**Stop**: now"'


@dataclass(slots=True)
class _Open:
    """A list or a mapping whose end hasn't come yet."""

    node: Node
    parts: dict[str | int, Node]
    anchor: str | None
    key: Node | None = None
    merged: tuple[Node, ...] = ()


class Tree:
    """For text that has been measured, so its syntax and its size are known to be sound."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.problems: list[Problem] = []
        self._root: Node | None = None
        self._open: list[_Open] = []
        self._anchors: dict[str, Node] = {}
        self._unused: dict[str, Node] = {}
        self._single_cards = 0

    def build(self, text: str) -> Node:
        for event in iter(PARSER(text).get_event, None):
            kind = type(event)
            if kind is yaml.ScalarEvent:
                self._scalar(event)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._start(event, {} if kind is yaml.MappingStartEvent else [])
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._end(event)
            elif kind is yaml.AliasEvent:
                self._alias(event)
        for anchor, node in list(self._unused.items())[: limits.PROBLEMS]:
            message = f"'&' starts an anchor, so '&{anchor[:60]}' is left out of this text"
            position = self._position(node)
            self.problems.append(Problem("unused-anchor", message, position, QUOTE_IT, "warning"))
        return self._root or Node(None, 0, 0, 0)

    def _node(self, event: Any, value: Any) -> Node:
        start, end = event.start_mark, event.end_mark
        length = end.column - start.column if end.line == start.line else 0
        node = Node(value, start.line, start.column, length)
        if (tag := getattr(event, "tag", None)) and tag not in _HARMLESS_TAGS:
            message = "a value that starts with '!' is a YAML tag, and content has no use for tags"
            self._report("yaml-tag", message, node, f"remove it, or {QUOTE_IT}")
        return node

    def _scalar(self, event: Any) -> None:
        node = self._node(event, event.value if event.value or event.style else None)
        key = self._open[-1].key if self._open else None
        if key and not event.style and event.end_mark.line < len(self.source.lines):
            self._rescue_from_comment(key, node, event.end_mark)
        if event.anchor:
            node.anchored = True
            self._anchors[event.anchor] = node
            if key and key.value in _PROSE:
                self._unused[event.anchor] = node
        self._add(node)

    def _rescue_from_comment(self, key: Node, node: Node, end: Any) -> None:
        line = self.source.lines[end.line]
        if node.value is None and (match := _COLOUR.match(line, end.column)):
            node.value, node.column, node.length = match[1], match.start(1), len(match[1])
            message = f"'#' starts a comment, so the colour {match[1]} would be lost"
            hint = f'put it in quotes: {key.value}: "{match[1]}"'
            self._report("unquoted-color", message, node, hint)
        elif key.value in _PROSE and (match := _CUT_OFF.match(line, end.column)):
            message = f"'#' starts a comment, so the rest of this {key.value} is left out"
            hint = "put the whole value in quotes, or a space after the '#' of a comment"
            position = self.source.position(end.line, match.start(1))
            self.problems.append(Problem("cut-by-comment", message, position, hint, "warning"))

    def _start(self, event: Any, value: Any) -> None:
        node = self._node(event, value)
        node.parts, node.length = {}, 0
        self._open.append(_Open(node, node.parts, event.anchor))

    def _end(self, event: Any) -> None:
        closed = self._open.pop()
        node = closed.node
        if event.end_mark.line == node.line:
            node.length = max(event.end_mark.column - node.column, 0)
        for other in closed.merged:
            for key, part in (other.parts or {}).items():
                if key not in closed.parts:
                    closed.parts[key], node.value[key] = part, part.value
        if "name" in closed.parts and not closed.anchor and node.value.get("count", "1") == "1":
            # A file of 600,000 cards needn't be built to its end to be refused.
            self._single_cards += 1
            if self._single_cards > limits.PIECES:
                raise limits.too_many_pieces(self._position(node))
        if closed.anchor:
            node.anchored = True
            self._anchors[closed.anchor] = node
        self._add(node)

    def _alias(self, event: Any) -> None:
        if event.anchor not in self._anchors:
            message = f"'*{event.anchor[:60]}' stands for an anchor, but none above has that name"
            hint = suggest(event.anchor, self._anchors) or f"if it is text, {QUOTE_IT}"
            raise self._refusal("unknown-anchor", message, self._node(event, None), hint)
        self._unused.pop(event.anchor, None)
        self._add(replace(self._anchors[event.anchor]))

    def _add(self, node: Node) -> None:
        if not self._open:
            if self._root and self._root.value is not None and node.value is not None:
                message = "'---' has started a second document in this file"
                raise self._refusal("yaml-syntax", message, node, "remove it, or use two files")
            self._root = self._root if node.value is None else node
            return
        parent = self._open[-1]
        if type(parent.node.value) is list:
            parent.parts[len(parent.parts)] = node
            parent.node.value.append(node.value)
        elif parent.key is None:
            if type(node.value) is not str:
                hint = f"if this is text, {QUOTE_IT}"
                raise self._refusal("yaml-syntax", "a key must be a plain word", node, hint)
            parent.key = node
        else:
            self._pair(parent, parent.key, node)
            parent.key = None

    def _pair(self, parent: _Open, key: Node, node: Node) -> None:
        node.key = key
        if key.value == "<<":
            others = (node.parts or {}).values() if isinstance(node.value, list) else [node]
            if not all(isinstance(other.value, dict) for other in others):
                hint = "write it like <<: *name, with &name before the keys to copy"
                raise self._refusal("yaml-syntax", "'<<' can only copy keys", key, hint)
            if parent.merged:
                hint = "list them under one, the one that wins first: <<: [*one, *other]"
                self._report("duplicate-key", "the key '<<' is repeated", key, hint)
            parent.merged += tuple(others)
        elif first := parent.parts.get(key.value):
            line = (first.key or first).line + 1
            message = f"the key '{key.value[:60]}' is repeated: it is on line {line} too"
            hint = "keep one of them, or put '- ' before it if a new card or effect starts here"
            self._report("duplicate-key", message, key, hint)
        else:
            parent.parts[key.value], parent.node.value[key.value] = node, node.value

    def _position(self, node: Node) -> Position:
        return self.source.position(node.line, node.column, node.length)

    def _report(self, code: str, message: str, node: Node, hint: str) -> None:
        if len(self.problems) < limits.PROBLEMS:
            self.problems.append(Problem(code, message, self._position(node), hint))

    def _refusal(self, code: str, message: str, node: Node, hint: str) -> ContentError:
        return refusal(code, message, self._position(node), hint)
