"""The three kinds of word that behaviour is written in. Each word is a file in generator/words."""

import inspect
import pkgutil
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field, PlainValidator

from generator.core.operations import If, Ops
from generator.core.rules import Rules
from generator.core.selectors import AllOf, Test
from generator.model.base import KeyPath, OneOrMore, Word, read_word
from generator.model.findings import Finding

if TYPE_CHECKING:
    from generator.words.use import Use
    from generator.words.voice import Phrase, Voice

Trigger = Literal[
    "round-start", "round-end", "collect", "instruction", "step", "leave", "turn", "bump",
    "off-road", "damage",
]  # fmt: skip
"""`step` and `leave` are each tile that the vehicle enters and leaves, and `bump` a blocked step.

`instruction` is after each slot that is carried out.
"""


class Behaviour(Word):
    """A word's fields are its schema, and its docstring is its entry in the manual."""

    package: ClassVar[str]
    called: ClassVar[str]
    examples: ClassVar[tuple[str, ...]]
    """As typed. The manual shows them, and the tests print, check and play them."""
    example_on: ClassVar[str] = ""
    """The deck for its examples, if they can't be on a vehicle card or a health card."""
    claims: ClassVar[tuple[str, ...]] = ()
    """How an English text would state its number, as patterns with # for the number."""

    @abstractmethod
    def lower(self) -> Ops | Rules | Test:
        """What it means, in the core's terms."""

    def check(self, use: "Use") -> Iterator[Finding]:
        """Mistakes that only this word can make. What it names is checked from its lowered form."""
        return iter(())

    @property
    def number(self) -> object:
        """The value that its `claims` are about."""
        return getattr(self, self.word)

    def parts(self) -> Iterator[tuple[KeyPath, "Behaviour"]]:
        """The words written directly inside it, each with its path."""
        for name, field in type(self).model_fields.items():
            yield from words_in(getattr(self, name), (field.alias or name,))


class Effect(Behaviour):
    """A word of `do`: something that happens once."""

    package = "generator.words.effects"
    called = "an effect"

    @abstractmethod
    def lower(self) -> Ops: ...

    @abstractmethod
    def phrase(self, voice: "Voice") -> "Phrase": ...

    @property
    def inner(self) -> tuple["Effect", ...]:
        """The effects inside it that it may have the vehicle do at once."""
        return tuple(part for _, part in self.parts() if isinstance(part, Effect))


class Lasting(Behaviour):
    """A word of `while`: a rule that lasts. Where two of a word disagree, the newer wins."""

    package = "generator.words.lasting"
    called = "a lasting rule"

    @abstractmethod
    def lower(self) -> Rules: ...

    @abstractmethod
    def phrase(self, voice: "Voice") -> "Phrase": ...


class Condition(Behaviour):
    """A word of `if`."""

    package = "generator.words.conditions"
    called = "a condition"

    @abstractmethod
    def lower(self) -> Test: ...

    @abstractmethod
    def clause(self, voice: "Voice") -> str:
        """What can follow "if"."""

    def denial(self, voice: "Voice") -> str:
        """The clause for its opposite."""
        return voice.say("not", condition=self.clause(voice))


@cache
def vocabulary(kind: type[Behaviour]) -> dict[str, type[Behaviour]]:
    """The words of a kind: one from each file of its package, which is named after it."""
    words = {}
    for file in pkgutil.iter_modules(import_module(kind.package).__path__):
        module, name = import_module(f"{kind.package}.{file.name}"), file.name.removesuffix("_")
        own = (found for found in vars(module).values() if inspect.isclass(found))
        word = next((w for w in own if issubclass(w, kind) and w.word == name), None)
        if word is None:
            raise TypeError(f"{module.__name__} should define {kind.called} called '{name}'")
        lacks = [*sorted(word.__abstractmethods__), *["examples"] * (not hasattr(word, "examples"))]
        if lacks or not word.__doc__:
            raise TypeError(f"the word '{name}' lacks: {', '.join(lacks) or 'a docstring'}")
        words[name] = word
    return words


@dataclass(frozen=True)
class Reader:
    """Reads whichever word of a kind is written."""

    kind: type[Behaviour]

    def __call__(self, value: object) -> Word:
        return read_word(value, vocabulary(self.kind), self.kind.called)


Effects = Annotated[
    tuple[Annotated[Effect, PlainValidator(Reader(Effect))], ...], Field(max_length=20), OneOrMore
]
LastingRules = Annotated[
    tuple[Annotated[Lasting, PlainValidator(Reader(Lasting))], ...], Field(max_length=20), OneOrMore
]
AnyCondition = Annotated[Condition, PlainValidator(Reader(Condition))]


def words_in(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, Behaviour]]:
    """The word that a value is, or those in its lists."""
    if isinstance(value, Behaviour):
        yield path, value
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from words_in(item, (*path, index))


def walk(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Every effect, with those inside choices and conditions."""
    for effect in effects:
        yield effect
        yield from walk(effect.inner)


def lowered(effects: Iterable[Effect]) -> Ops:
    return tuple(operation for effect in effects for operation in effect.lower())


def lowered_rules(rules: Iterable[Lasting]) -> Rules:
    return tuple(rule for lasting in rules for rule in lasting.lower())


def provided(condition: Condition | None, ops: Ops) -> Ops:
    """The operations, if the condition holds."""
    return (If(condition.lower(), ops),) if condition and ops else ops


def limited(condition: Condition | None, rules: Rules) -> Rules:
    """The rules, as long as the condition holds."""
    return rules if condition is None else as_long_as(condition.lower(), rules)


def as_long_as(test: Test, rules: Rules) -> Rules:
    return tuple(replace(r, test=AllOf((test, r.test)) if r.test else test) for r in rules)
