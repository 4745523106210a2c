"""Holding YAML to the limits before anything is built from it."""

from typing import Any

import yaml

from generator.loading import limits
from generator.loading.nodes import Source
from generator.problems import ContentError, refusal

PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def measure(text: str, source: Source, nodes: int = 0) -> int:
    """Add the nodes of the text, with every alias written out. Bad syntax is a yaml.YAMLError."""
    opened: list[tuple[str | None, int, int]] = []
    anchors: dict[str, tuple[int, int]] = {}
    deepest = 0  # Within the collection that was opened last.
    try:
        event: Any
        for event in iter(PARSER(text).get_event, None):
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
                raise _too_large(source, event.start_mark)
    except yaml.MarkedYAMLError as error:
        # The parser reads ahead, so it may meet a limit of its own first.
        if "nesting" in str(error.problem):
            raise _too_deep(source, error.problem_mark) from None
        raise
    return nodes


def _too_deep(source: Source, mark: Any) -> ContentError:
    message = f"this nesting is deeper than the limit of {limits.NESTING} levels"
    position = source.position(mark.line, mark.column, 1)
    return refusal("too-deep", message, position, "look for brackets that aren't closed")


def _too_large(source: Source, mark: Any) -> ContentError:
    message = f"this file is over the limit of {limits.NODES:,} nodes, with its aliases expanded"
    position = source.position(mark.line, mark.column, 1)
    return refusal("too-large", message, position, "split it, or use fewer aliases")
