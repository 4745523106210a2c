"""Mistakes in a message that someone else wrote. Fluent itself passes over them in silence."""

import re
from collections.abc import Collection, Container, Iterator
from typing import Any, NamedTuple

from generator.problems import suggest
from generator.text.catalogues import Entry
from generator.text.messages import MessageError, Messages

LONGEST = 2_000
EVERYWHERE = ("vehicle", "collectible", "collectibles", "case", "number", "mood")
"""The values that every message is given."""
_FUNCTIONS = ("NOUN", "GENDER", "CAPITAL")
_SYNTAX = (
    "close each { with a }, and mark one choice of a -> with a *. "
    'Write a brace, or a * that begins a line, as {"*"} does'
)


class Slip(NamedTuple):
    offset: int
    """In the source."""
    message: str
    hint: str


def values_of(*texts: str) -> list[str]:
    """The names with a $ that an English message and the notes on it mention."""
    return re.findall(r"\$([\w-]*\w)", " ".join(texts))


def values_for(original: Entry) -> list[str]:
    return values_of(original.source, *original.comments, *original.headings)


def proofread(source: str, values: Collection[str] | None, ids: Container[str]) -> Slip | None:
    """`values` are those that it is given, if they are known. `ids` are all that it can name."""
    from fluent.syntax import FluentParser, ast

    if len(source) > LONGEST:
        return Slip(0, f"is over {LONGEST:,} letters long", "shorten it")
    try:
        parts = FluentParser().parse(source).body
        for junk in (part for part in parts if isinstance(part, ast.Junk)):
            cause = junk.annotations[0]
            offset = min(cause.span.start if cause.span else 0, len(source) - 1)
            return Slip(offset, f"can't be read: {cause.message}", _SYNTAX)
        nodes = list(_nodes(parts))
    except RecursionError:
        return Slip(0, "has too many braces within braces", "write it more simply")
    return next(filter(None, (_unknown(node, values, ids) for node in nodes)), None)


def tried(say: Messages, id: str, values: Collection[str] | None) -> Slip | None:
    """Messages that name one another for ever show it only when they are used."""
    try:
        say.strictly(id, **{name: "1" for name in values or () if name not in EVERYWHERE})
    except MessageError as error:
        if re.search("Cyclic|Too many|too many|Recursion", str(error)):
            return Slip(
                0,
                "never ends, or grows too long",
                "don't let it name itself, even by way of others",
            )
    return None


def _nodes(part: Any) -> Iterator[Any]:
    if isinstance(part, list):
        for item in part:
            yield from _nodes(item)
    elif hasattr(part, "span"):
        yield part
        yield from _nodes(list(vars(part).values()))


def _unknown(node: Any, values: Collection[str] | None, ids: Container[str]) -> Slip | None:
    kind, at = type(node).__name__, node.span.start if node.span else 0
    name = node.id.name if kind.endswith("Reference") else ""
    if kind == "VariableReference" and values is not None and name not in (*values, *EVERYWHERE):
        known = [f"${value}" for value in dict.fromkeys([*values, *EVERYWHERE[:3]])]
        return Slip(at, f"uses ${name}, which it isn't given", suggest(f"${name}", known))
    if kind == "FunctionReference" and name not in _FUNCTIONS:
        return Slip(at, f"calls {name}, which doesn't exist", suggest(name, _FUNCTIONS))
    if kind in ("MessageReference", "TermReference"):
        id = "-" * (kind == "TermReference") + name
        if id not in ids:
            hint = f"write a value with its dollar sign, as in {{ ${name} }}, or define {id}"
            return Slip(at, f"names {id}, which is not defined", hint)
    if kind == "NamedArgument" and node.name.name == "with":
        id = f"noun-{node.value.value}"
        if id not in ids:
            return Slip(at, f"asks for {id}, which is not defined", f"add a message {id}")
    return None
