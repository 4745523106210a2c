"""Holding YAML to the limits before anything is built from it."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from generator.loading import limits
from generator.loading.nodes import Source
from generator.loading.text import position_in
from generator.problems import ContentError, refusal

_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def events(text: str) -> Iterator[Any]:
    return iter(getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text).get_event, None)


def measure(text: str, source: Source, nodes: int = 0) -> int:
    """Add the nodes of the text, with every alias written out. Bad syntax is a yaml.YAMLError."""
    if match := _CONTROL.search(text):  # The parser refuses these too, but can't say on which line.
        message = f"there is an invisible control character here (U+{ord(match[0]):04X})"
        position = position_in(source.file, text, match.start())
        raise refusal("bad-character", message, position, "delete it, or type the line again")
    opened: list[tuple[str | None, int, int]] = []
    anchors: dict[str, tuple[int, int]] = {}
    deepest = 0  # Within the collection that was opened last.
    try:
        for event in events(text):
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
                raise _too_deep(source, event.start_mark)
            if nodes > limits.NODES:
                message = f"this file is over the limit of {limits.NODES:,} nodes"
                message += ", with its aliases expanded"
                hint = "split it, or use fewer aliases"
                raise refusal("too-large", message, source.at(event.start_mark), hint)
    except yaml.MarkedYAMLError as error:
        # The parser reads ahead, so it may meet a limit of its own first.
        if "nesting" in str(error.problem):
            raise _too_deep(source, error.problem_mark) from None
        raise
    return nodes


def _too_deep(source: Source, mark: Any) -> ContentError:
    message = f"this nesting is deeper than the limit of {limits.NESTING} levels"
    return refusal("too-deep", message, source.at(mark), "look for brackets that aren't closed")
