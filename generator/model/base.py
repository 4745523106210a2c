"""What every definition is made of. Scalars arrive as text, just as they were typed."""

import inspect
import re
import unicodedata
from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, TypeAdapter
from pydantic_core import PydanticCustomError

from generator.problems import Position, suggest

FORMAT = 1
"""The version of every file that users keep."""

KeyPath = tuple[str | int, ...]


class Definition(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a definition was written. It never makes two definitions differ."""

    folder: Path = field(default=Path(), compare=False)
    """The folder of its file, which `art` is relative to."""
    root: Path = field(default=Path(), compare=False)
    """The folder that it may read files in."""
    shared: bool = field(default=False, compare=False)
    """Whether it comes from the decks that all games share."""
    places: Mapping[KeyPath, Position] = field(default_factory=dict, compare=False, repr=False)
    module: str = field(default="", compare=False)
    """The id of the module that brings it, if one does."""
    borrowed: Mapping[str, "Origin"] = field(default_factory=dict, compare=False, repr=False)
    """For each file name that it has from what it extends: where that was written."""
    written: ChainMap[str, Any] = field(default_factory=ChainMap, compare=False, repr=False)
    """A card's keys as they were typed, then those of each card that it extends."""

    def __reduce__(self) -> tuple[object, ...]:
        """Its paths travel as text, as a worker on Linux can't unpickle those of Windows."""
        rest = self.shared, self.places, self.module, self.borrowed
        return _origin_from, (str(self.folder), str(self.root), *rest)

    def home_of(self, file: str) -> "Origin":
        """Whose folder the path of a picture or a font starts from."""
        return self.borrowed.get(file, self)

    def at(self, *path: str | int) -> Position | None:
        """The position of a value, such as ("do", 0, "move"), or of the nearest one round it."""
        while path and path not in self.places:
            path = path[:-1]
        return self.places.get(path)


def _origin_from(folder: str, root: str, *rest: Any) -> Origin:
    return Origin(Path(folder), Path(root), *rest)


def mistake(code: str, message: str, hint: str = "") -> PydanticCustomError:
    """A validation error that is already in plain words."""
    return PydanticCustomError(code, "{message}", {"message": message, "hint": hint})


def composed(text: str) -> str:
    """With accents joined to their letters, as fonts expect them."""
    # In pieces, as sorting a long run of accents takes quadratic time.
    return re.sub(".{1,1000}", lambda piece: unicodedata.normalize("NFC", piece[0]), text)


def slug(name: str) -> str:
    """The default id: lower case, with each run of anything but letters and digits as a hyphen."""
    name = unicodedata.normalize("NFC", name[:1000]).lower()
    if not name.isascii():
        # Many scripts write vowels as marks, which are part of the letter they sit on.
        name = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in name)
        return "-".join(name.split())
    return re.sub(r"[^a-z0-9]+", "-", name).strip("-")


def whole_number(value: object) -> int | None:
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    if isinstance(value, str) and re.fullmatch(r"[-+]?[0-9]{1,9}", value.strip()):
        return int(value)
    return None


def named_number(names: Mapping[str, int], what: str) -> BeforeValidator:
    """Accept a number, or a name for one."""

    def read(value: object) -> int:
        number = names.get(value.lower()) if isinstance(value, str) else None
        number = whole_number(value) if number is None else number
        if number is None:
            raise mistake("bad-value", f"'{value}' is not {what}", suggest(str(value), names))
        return number

    return BeforeValidator(read, json_schema_input_type=int | Literal[tuple(names)])


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _read_flag(value: object) -> object:
    return TypeAdapter(bool).validate_python(value)


OneOrMore = BeforeValidator(_as_list)
"""Lets a list of one be written without its brackets."""
Flag = Annotated[Literal[True], BeforeValidator(_read_flag)]
Amount = Annotated[int, Field(ge=1, le=20)]


class Word(Definition):
    """A word of the vocabulary: a mapping whose first own field is the word itself."""

    word: ClassVar[str]

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        own = (name for name in inspect.get_annotations(cls) if name in cls.model_fields)
        name = next(own, None)
        cls.word = (cls.model_fields[name].alias or name) if name else ""


def read_word(value: object, words: Mapping[str, type[Word]], what: str) -> Word:
    """Read whichever of the words a mapping uses. A bare word stands for `word: true`."""
    if isinstance(value, Word):
        return value
    mapping = {value: True} if isinstance(value, str) else value
    if not isinstance(mapping, dict) or not mapping:
        example = "move" if "move" in words else next(iter(words))
        raise mistake("bad-value", f"this should be {what}", f"write it like {{{example}: …}}")
    for key in mapping:
        if key in words:
            return words[key].model_validate(mapping)
    unknown = str(next(iter(mapping)))
    raise mistake("unknown-word", f"'{unknown}' is not {what}", suggest(unknown, words))


def one_of(union: object, what: str) -> PlainValidator:
    words = {kind.word: kind for kind in get_args(union)}
    return PlainValidator(lambda value: read_word(value, words, what), json_schema_input_type=union)
