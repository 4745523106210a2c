"""Reading back the JSON files that an earlier run wrote, perhaps in another release."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from generator.model.base import FORMAT
from generator.problems import NaivigationError

Record = TypeVar("Record", bound=BaseModel)

_MOST_BYTES = 20_000_000


def read_record(path: Path, shape: type[Record], what: str, hint: str) -> Record:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
        if len(data) > _MOST_BYTES:
            raise NaivigationError(f"{path} is not {what}: it is over the limit of 20 MB", hint)
        written = json.loads(data)
    except OSError as error:
        raise NaivigationError(f"can't read {path}: {error.strerror}", hint) from None
    except (ValueError, RecursionError):
        raise NaivigationError(f"{path} is not {what}: it is not JSON", hint) from None
    version = written.get("format") if isinstance(written, dict) else None
    if isinstance(version, int) and version > FORMAT:
        message = f"{path} has format {version}, and this release reads up to {FORMAT}"
        raise NaivigationError(message, "upgrade naivigation")
    try:
        return shape.model_validate(written)
    except ValidationError as error:
        key = ".".join(map(str, error.errors()[0]["loc"])) or "format"
        raise NaivigationError(f"{path} is not {what}: '{key}' is missing or wrong", hint) from None
