"""pydantic's errors in plain words, each with its position and a hint."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, get_args

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from generator.loading.names import keys_of, meant
from generator.loading.nodes import KEY
from generator.model.base import KeyPath, Origin, Word
from generator.model.cards import MAX_COUNT, MOMENTS, Card
from generator.model.game import DECKS
from generator.model.words import Condition, Effect, Lasting, vocabulary
from generator.problems import Problem, suggest

_SEE_REFERENCE = "docs/content.md lists what can be written here"
_LIST = ("a list", "write it like [one, two]")
_KEYS = ("keys with values", "write it like {key: value}, with a space after the colon")
_NUMBER = ("a whole number", "write it in digits, like 2")
_YES_OR_NO = ("yes or no", "write yes or no")
_SHAPES = {
    "string_type": ("text", "put it in quotes if it has brackets or a colon"),
    "int_type": _NUMBER, "int_parsing": _NUMBER, "int_from_float": _NUMBER,
    "int_parsing_size": ("a smaller number", "write it in digits, like 2"),
    "float_type": ("a number", "write it like 1.5"),
    "float_parsing": ("a number", "write it like 1.5"),
    "bool_type": _YES_OR_NO, "bool_parsing": _YES_OR_NO,
    "tuple_type": _LIST, "list_type": _LIST, "dict_type": _KEYS, "model_type": _KEYS,
}  # fmt: skip
_BOUNDS = {
    "greater_than_equal": "at least {ge}",
    "greater_than": "more than {gt}",
    "less_than_equal": "at most {le}",
    "less_than": "less than {lt}",
    "multiple_of": "a multiple of {multiple_of}",
    "too_short": "a list of at least {min_length}",
    "too_long": "a list of at most {max_length}",
}


def explain_all(
    model: type[BaseModel],
    details: list[ErrorDetails],
    data: dict[str, Any],
    origin: Origin,
    guessed: set[str],
) -> list[Problem]:
    around = {detail["loc"][:n] for detail in details for n in range(1, len(detail["loc"]))}
    strays = [detail["loc"] for detail in details if detail["type"] == "extra_forbidden"]
    problems: dict[object, Problem] = {}
    for detail in details:
        loc = detail["loc"]
        misspelt = detail["type"] == "missing" and any(
            stray[:-1] == loc[:-1] and meant(str(stray[-1]), (str(loc[-1]),)) for stray in strays
        )
        # A list is also "too short" once its bad items are gone.
        if not (misspelt or loc in around or (loc and loc[0] in guessed)):
            path, owner = _follow(model, data, loc)
            problem = _explain(detail, path, owner, origin)
            # Each member of a union complains of the same value.
            problems.setdefault((path, problem.code == "missing-key" and loc), problem)
    return [replace(problem, message=_clip(problem.message, 200)) for problem in problems.values()]


def _explain(
    detail: ErrorDetails, path: KeyPath, owner: type[BaseModel], origin: Origin
) -> Problem:
    kind, value, context = detail["type"], detail["input"], detail.get("ctx", {})
    key = next((step for step in reversed(path) if isinstance(step, str)), "this")
    position = origin.at(*path, KEY) if detail["loc"][-1:] == ("[key]",) else origin.at(*path)
    if kind == "extra_forbidden":
        return unknown_key(owner, path, value, origin)
    if kind == "missing":
        key = str(detail["loc"][-1])
        message = f"{_called(owner)} needs the key '{key}'"
        return Problem("missing-key", message, position, f"add '{key}', with a value")
    if value is None or value == "":
        return Problem("bad-value", f"'{key}' has a blank value", position, "fill it in")
    if kind == "unknown-word" and value:
        word = str(next(iter(value)) if isinstance(value, dict) else value)
        position = origin.at(*path, word, KEY) if isinstance(value, dict) else position
        return Problem(kind, context["message"], position, _word_hint(word, context["hint"]))
    if "hint" in context:
        return Problem(kind, context["message"], position, context["hint"] or _SEE_REFERENCE)
    if kind == "literal_error":
        choices = re.findall(r"[\w-]+", context["expected"].replace(" or ", " "))
        if key == "when" and issubclass(owner, Card):
            choices = list(MOMENTS.get(owner.deck, MOMENTS["own"]))
        hint = suggest(str(value), choices) if choices != ["True"] else "write yes, or leave it out"
        return Problem("bad-value", f"'{key}' can't be {_shown(value)}", position, hint)
    if kind in _BOUNDS:
        bound = _BOUNDS[kind].format(**context)
        if path == ("count",) and "le" in context:
            message = f"a count of {_shown(value)} is over the limit of {MAX_COUNT}"
            return Problem("too-many-copies", message, position, f"write {bound}")
        return Problem("bad-value", f"'{key}' must be {bound}", position, f"make it {bound}")
    if kind in _SHAPES:
        shape, hint = _SHAPES[kind]
        return Problem(
            "bad-value", f"'{key}' should be {shape}, not {_shown(value)}", position, hint
        )
    hint = detail["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    return Problem("bad-value", f"'{key}' can't be {_shown(value)}", position, hint)


def _word_hint(word: str, given: str) -> str:
    match = re.fullmatch(r"(\w+)(?: *[:=] *| +)([-\w]+)", word.lower())
    if match and match[1] in _words():
        return f"write it with a colon and a space: {{{match[1]}: {match[2]}}}"
    if word in _words():
        return f"it belongs under '{_words()[word]}'"
    if owner := next((kind for kind in _vocabulary() if word in keys_of(kind)), None):
        both = f"{{{owner.word}: …, {word}: …}}"
        return f"it goes with '{owner.word}', so put braces round both: {both}"
    if word.count(" ") > 1:
        return "behaviour is written like [{move: 2}]. Words to print go under 'text'"
    return given or _SEE_REFERENCE


def unknown_key(owner: type[BaseModel], path: KeyPath, value: object, origin: Origin) -> Problem:
    key, keys = str(path[-1]), keys_of(owner)
    homes = [deck for deck, kind in DECKS.items() if key in keys_of(kind)]
    if issubclass(owner, Card) and homes:
        hint = f"it belongs in the {homes[0]} deck"
    elif value is None and ":" in key:
        hint = "put a space after the colon"
    elif match := meant(key, keys):
        hint = f"did you mean '{match}'?"
    elif key in _words() and issubclass(owner, Word):
        hint = f"give each its own braces: [{{{owner.word}: …}}, {{{key}: …}}]"
    elif key in _words() and issubclass(owner, Card):
        hint = f"write it like {_words()[key]}: {{{key}: …}}"
    elif value is None:
        hint = "if this is part of some text with a comma, put that text in quotes"
    else:
        hint = f"choose from: {', '.join(keys)}"
    message = f"{_called(owner)} has no key '{_clip(key, 60)}'"
    return Problem("unknown-key", message, origin.at(*path, KEY), hint)


@cache
def _words() -> dict[str, str]:
    return {kind.word: key for kind, key in _vocabulary().items()}


@cache
def _vocabulary() -> dict[type[Word], str]:
    """Each word, and the key of a card that it goes under."""
    return {
        kind: field.alias or name
        for name, field in Card.model_fields.items()
        for kind in _models_in(field.annotation)
        if issubclass(kind, Word)
    }


def _follow(model: type[BaseModel], data: Any, loc: KeyPath) -> tuple[KeyPath, type[BaseModel]]:
    """The steps of pydantic's path that are in the data, and the definition at their end."""
    path: list[str | int] = []
    candidates = [model]
    for step in loc:
        if isinstance(data, dict) and isinstance(step, str) and candidates:
            fitting = max(candidates, key=lambda kind: _fit(kind, data))
            fields = {field.alias or name: field for name, field in fitting.model_fields.items()}
            if step in fields or not isinstance(data.get(step), dict | list) or step == loc[-1]:
                model = fitting
            if step in fields:
                candidates = list(_models_in(fields[step].annotation))
        listed = isinstance(data, list) and isinstance(step, int) and step < len(data)
        if listed or (isinstance(data, dict) and step in data):
            data = data[step]
            path.append(step)
    return tuple(path), model


def _fit(model: type[BaseModel], data: Mapping[str, object]) -> tuple[int, int]:
    """A mapping is read as the first of its keys that is a word."""
    keys, word = keys_of(model), model.word if issubclass(model, Word) else ""
    return -[*data, word].index(word), sum(key in data for key in keys)


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and not get_args(annotation):
        if annotation in (Effect, Lasting, Condition):
            yield from vocabulary(annotation).values()
        elif issubclass(annotation, BaseModel):
            yield annotation
    else:
        for argument in get_args(annotation):
            yield from _models_in(argument)


def _called(model: type[BaseModel]) -> str:
    if issubclass(model, Word):
        return f"'{model.word}'"
    if issubclass(model, Card):
        return {"Tile": "a tile", "Rule": "a rule", "Figure": "a figure"}.get(
            model.__name__, "a card"
        )
    name = model.__name__.lower()
    called = {"gamefile": "a game", "gauge": "a gauge", "arc": "an arc", "look": "a deck's look"}
    called |= {"module": "a module", "owndeck": "a deck", "goal": "a goal"}
    return (called | {"layoutkeys": "a layout", "layoutbox": "a box"}).get(name, f"'{name}'")


def _shown(value: object) -> str:
    if isinstance(value, dict | list | tuple):
        return _KEYS[0] if isinstance(value, dict) else _LIST[0]
    return "left without a value" if value is True else f"'{_clip(str(value), 60)}'"


def _clip(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most // 2]}…{text[-most // 2 :]}"
