"""Building values from the YAML parser's events, once they are known to be within the limits.

PyYAML's own loader reads `no` as false and `010` as 8, keeps the last of two equal keys, and
forgets positions. Here every scalar stays the text that was typed.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml

from generator.loading import limits
from generator.loading.nodes import Node, Source
from generator.loading.text import position_in
from generator.problems import ContentError, Problem, refusal, suggest

_PARSER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_HARMLESS_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "seq", "map", "merge")}
_PROSE = ("name", "text", "tagline")
_COLOUR = re.compile(r"\s*(#(?:[0-9a-fA-F]{3}){1,2})\b")
_CUT_OFF = re.compile(r" +(#\S)")
QUOTE_IT = 'put the whole value in quotes, like text: "**Stop**: now"'


class Tree:
    def __init__(self, text: str, source: Source, nodes: int = 0) -> None:
        """`nodes` of the limit are taken already. Bad syntax is a yaml.YAMLError."""
        self._source, self._at = source, source.at
        self.nodes = self._measure(text, nodes)
        self.root, self.problems = Node(None, 0, 0, 0), list[Problem]()
        self._events, self._single_cards = iter(_PARSER(text).get_event, None), 0
        self._anchors: dict[str, Node] = {}
        self._unused: dict[str, Node] = {}
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event)).value is not None:
                if self.root.value is not None:
                    message = "'---' has started a second document in this file"
                    hint = "remove it, or use two files"
                    raise refusal("yaml-syntax", message, self._at(node), hint)
                self.root = node
        for anchor, node in list(self._unused.items())[: limits.PROBLEMS]:
            message = f"'&' starts an anchor, so '&{anchor[:60]}' is left out of this text"
            position = self._at(node)
            self.problems.append(Problem("unused-anchor", message, position, QUOTE_IT, "warning"))

    def _measure(self, text: str, nodes: int) -> int:
        """Add the nodes of the text, with every alias written out."""
        if match := _CONTROL.search(text):  # The parser refuses these too, but can't say where.
            message = f"there is an invisible control character here (U+{ord(match[0]):04X})"
            position = position_in(self._source.file, text, match.start())
            raise refusal("bad-character", message, position, "delete it, or type the line again")
        opened: list[tuple[str | None, int, int]] = []
        anchors: dict[str, tuple[int, int]] = {}
        deepest = 0  # Within the collection that was opened last.
        try:
            for event in iter(_PARSER(text).get_event, None):
                kind = type(event)
                if kind is yaml.ScalarEvent:
                    nodes += 1
                elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                    opened.append((event.anchor, nodes, deepest))
                    nodes, deepest = nodes + 1, len(opened)
                elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                    anchor, before, outer = opened.pop()
                    if anchor:
                        anchors[anchor] = nodes - before, deepest - len(opened)
                    deepest = max(deepest, outer)
                elif kind is yaml.AliasEvent:
                    size, height = anchors.get(event.anchor, (1, 0))
                    nodes, deepest = nodes + size, max(deepest, len(opened) + height)
                if deepest > limits.NESTING:
                    raise self._too_deep(event.start_mark)
                if nodes > limits.NODES:
                    message = f"this file is over the limit of {limits.NODES:,} nodes"
                    message += ", with its aliases expanded"
                    hint = "split it, or use fewer aliases"
                    raise refusal("too-large", message, self._at(event.start_mark), hint)
        except yaml.MarkedYAMLError as error:
            # The parser reads ahead, so it may meet a limit of its own first.
            if "nesting" in str(error.problem):
                raise self._too_deep(error.problem_mark) from None
            raise
        return nodes

    def _too_deep(self, mark: Any) -> ContentError:
        message = f"this nesting is deeper than the limit of {limits.NESTING} levels"
        return refusal("too-deep", message, self._at(mark), "look for brackets that aren't closed")

    def _node(self, event: Any, key: Node | None = None) -> Node:
        start, end, kind = event.start_mark, event.end_mark, type(event)
        length = end.column - start.column if end.line == start.line else 0
        node = Node(None, start.line, start.column, length, key=key)
        if kind is yaml.AliasEvent:
            node = self._anchored(event.anchor, node)
            return replace(node, key=key or node.key)
        if event.tag and event.tag not in _HARMLESS_TAGS:
            message = "a value that starts with '!' is a YAML tag, and content has no use for tags"
            self._report("yaml-tag", message, node, f"remove it, or {QUOTE_IT}")
        if kind is yaml.ScalarEvent:
            node.value = event.value if event.value or event.style else None
            if key and not event.style and end.line < len(self._source.lines):
                self._rescue_from_comment(key, node, end)
            if event.anchor and key and key.value in _PROSE:
                self._unused[event.anchor] = node
        elif kind is yaml.SequenceStartEvent:
            node.parts = dict(enumerate(map(self._node, self._within(node))))
            node.value = [part.value for part in node.parts.values()]
        else:
            node.parts = self._pairs(node)
            node.value = {name: part.value for name, part in node.parts.items()}
            if "name" in node.value and not event.anchor and node.value.get("count", "1") == "1":
                # A file of 600,000 cards needn't be built to its end to be refused.
                self._single_cards += 1
                if self._single_cards > limits.PIECES:
                    raise limits.too_many_pieces(self._at(node))
        if event.anchor:
            node.anchored, self._anchors[event.anchor] = True, node
        return node

    def _within(self, node: Node) -> Iterator[Any]:
        """The event that starts each of its items or keys. Its length is known after the last."""
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event
        end: Any = event.end_mark
        node.length = max(end.column - node.column, 0) if end.line == node.line else 0

    def _pairs(self, node: Node) -> dict[str | int, Node]:
        parts: dict[str | int, Node] = {}
        merged: list[Node] = []
        for key in map(self._node, self._within(node)):
            if type(key.value) is not str:
                hint = f"if this is text, {QUOTE_IT}"
                raise refusal("yaml-syntax", "a key must be a plain word", self._at(key), hint)
            part = self._node(next(self._events), key)
            if key.value == "<<":
                others = (part.parts or {}).values() if isinstance(part.value, list) else [part]
                if not all(isinstance(other.value, dict) for other in others):
                    hint = "write it like <<: *name, with &name before the keys to copy"
                    raise refusal("yaml-syntax", "'<<' can only copy keys", self._at(key), hint)
                if merged:
                    hint = "list them under one, the one that wins first: <<: [*one, *other]"
                    self._report("duplicate-key", "the key '<<' is repeated", key, hint)
                merged += others
            elif (first := parts.setdefault(key.value, part)) is not part:
                line = (first.key or first).line + 1
                message = f"the key '{key.value[:60]}' is repeated: it is on line {line} too"
                hint = "keep one of them, or put '- ' before it if a new card or effect starts here"
                self._report("duplicate-key", message, key, hint)
        for other in merged:
            parts |= {name: it for name, it in (other.parts or {}).items() if name not in parts}
        return parts

    def _anchored(self, name: str, alias: Node) -> Node:
        if name not in self._anchors:
            message = f"'*{name[:60]}' stands for an anchor, but none above has that name"
            hint = suggest(name, self._anchors) or f"if it is text, {QUOTE_IT}"
            raise refusal("unknown-anchor", message, self._at(alias), hint)
        self._unused.pop(name, None)
        return self._anchors[name]

    def _rescue_from_comment(self, key: Node, node: Node, end: Any) -> None:
        line = self._source.lines[end.line]
        if node.value is None and (match := _COLOUR.match(line, end.column)):
            node.value, node.column, node.length = match[1], match.start(1), len(match[1])
            message = f"'#' starts a comment, so the colour {match[1]} would be lost"
            hint = f'put it in quotes: {key.value}: "{match[1]}"'
            self._report("unquoted-color", message, node, hint)
        elif key.value in _PROSE and (match := _CUT_OFF.match(line, end.column)):
            message = f"'#' starts a comment, so the rest of this {key.value} is left out"
            hint = "put the whole value in quotes, or a space after the '#' of a comment"
            position = self._source.position(end.line, match.start(1))
            self.problems.append(Problem("cut-by-comment", message, position, hint, "warning"))

    def _report(self, code: str, message: str, node: Node, hint: str) -> None:
        if len(self.problems) < limits.PROBLEMS:
            self.problems.append(Problem(code, message, self._at(node), hint))
