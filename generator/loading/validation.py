"""Holding written values against the model, and keeping as much of them as is sound."""

from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from generator.loading import limits
from generator.loading.explain import explain_all, unknown_key
from generator.loading.names import keys_of, meant
from generator.model.base import Origin
from generator.problems import Problem

M = TypeVar("M", bound=BaseModel)


class Validated(NamedTuple, Generic[M]):
    value: M | None
    """Made of the keys that are sound, so that they can be checked further."""
    problems: list[Problem]
    lost: frozenset[str] = frozenset()
    """The keys that it had to do without."""


def validate(
    model: type[M], written: dict[str, Any], origin: Origin, **given: object
) -> Validated[M]:
    """A blank counts as not written. A misspelt key is reported, then read as the one it meant."""
    keys = keys_of(model)
    data = {key: value for key, value in written.items() if key in keys and value is not None}
    problems: list[Problem] = []
    lost: set[str] = set()
    for key in [key for key in written if key not in keys][: limits.PROBLEMS]:
        problems.append(unknown_key(model, (key,), written[key], origin))
        if (match := meant(key, keys)) and match not in data and written[key] is not None:
            data[match] = written[key]
            lost.add(match)
    guessed = lost.copy()
    extra = given | ({"origin": origin} if "origin" in model.model_fields else {})
    while True:
        try:
            value = model.model_validate(data | extra)
        except ValidationError as error:
            if error.error_count() > limits.PROBLEMS:
                message = f"there are over {limits.PROBLEMS:,} mistakes here"
                problems.append(Problem("too-many-problems", message, origin.at(), "shorten it"))
                return Validated(None, problems)
            details = error.errors(include_url=False)
            problems += explain_all(model, details, data, origin, guessed)
            bad = {str(detail["loc"][0]) if detail["loc"] else "" for detail in details}
            if not bad <= data.keys() or any(_is_required(model, key) for key in bad):
                return Validated(None, problems)
            data = {key: value for key, value in data.items() if key not in bad}
            lost |= bad
            guessed -= bad
        else:
            return Validated(value, problems, frozenset(lost - guessed))


def _is_required(model: type[BaseModel], key: str) -> bool:
    return key in model.model_fields and model.model_fields[key].is_required()
