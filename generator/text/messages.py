"""Whole sentences, from the Fluent catalogues in content/locales and a game's own.

    say = messages(game)
    say("take-damage", amount=2)

Every message can use $vehicle, $collectible and $collectibles. These and other `Noun`s print as
they are, or are inflected with NOUN($vehicle, case: "acc", with: "the"), and tell their gender
with GENDER($vehicle). CAPITAL($do) gives a clause a capital letter.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from generator.model.base import slug
from generator.model.game import Game, Terms
from generator.model.languages import ENGLISH, UNTRANSLATED, Language, codes_for
from generator.text.catalogues import english, entry, key_for

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

OWN = "own-"
"""Before the id of a sentence that a game has reworded, it is the translation of that."""
_USUAL_TERMS = Terms()
_LONGEST = 2_400
"""Fluent refuses longer values. No card has room for a tenth of this."""
_MOST_NOUNS = 60
"""Formatted for one message. Without a limit, nouns that hold each other would never end."""
_REFERENCE = re.compile(r"\{\s*(-?[a-z][\w-]*)")
_BLANK = re.compile(r"\{ \$([a-z]+) \}")
_PLAIN = re.compile(rf"[a-z][\w-]* = (?! )((?:[^{{}}\r\n]|{_BLANK.pattern}){{1,500}})(?<!\s)")
_AS_MESSAGE = "Term"
"""Fluent keeps terms private, so each is also read as a message with this before its id."""


class Noun(NamedTuple):
    """A name that a language may inflect."""

    id: str
    """Of a term, with its hyphen, or of a message."""
    name: str = ""
    """For a language that has no such entry."""
    values: tuple[tuple[str, Any], ...] = ()


Value = str | int | Noun


class MessageError(Exception):
    """A message that is missing, or that can't be formatted."""


class _Named(str):
    """A noun as Fluent sees it."""

    noun: Noun


class Messages:
    """Call it with a message's id and values. A message is parsed when it is first needed."""

    def __init__(
        self,
        language: str,
        entries: Mapping[str, str],
        terms: Terms,
        fallback: "Messages | None" = None,
    ) -> None:
        self.language = language
        self._entries, self._fallback = entries, fallback
        self._nouns = {key: term_noun(name) for key, name in terms}
        self._loaded: set[str] = set()
        self._budget = 0
        self._formatted = lru_cache(maxsize=4096)(self._format)

    def __call__(self, id: str, /, **values: Value) -> str:
        try:
            return self.strictly(id, **values)
        except MessageError:
            if self._fallback is None:
                raise
            return self._fallback(id, **values)

    def strictly(self, id: str, /, **values: Value) -> str:
        """Never in English for want of a translation."""
        self._budget = _MOST_NOUNS
        return self._formatted(id, tuple(values.items()))

    def noun(self, id: str, /, **values: Value) -> Noun:
        """A message to put into another, in the case that the other asks for."""
        return Noun(id, "", tuple(values.items()))

    def form(self, noun: Noun) -> str:
        """As it stands in mid-sentence, where no case is asked of it."""
        self._budget = _MOST_NOUNS
        return self._form(noun, {})

    def term(self, key: str) -> Noun:
        """What the game calls its `vehicle`, `collectible` or `collectibles`."""
        return self._nouns[key]

    def listed(self, items: Sequence[str], link: Literal["and", "or"] = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        return self(f"list-{link}", others=self.joined("list-comma", items[:-1]), last=items[-1])

    def joined(self, link: str, items: Sequence[str]) -> str:
        """The items, with the message `link` putting each after those before it."""
        text = items[0]
        for item in items[1:]:
            text = self(link, others=text, last=item)
        return text

    def sentence(self, clause: str) -> str:
        """With a capital letter and a full stop."""
        return self("sentence", clause=capitalized(clause.replace("** **", " ")))

    @cached_property
    def _bundle(self) -> "FluentBundle":
        from fluent.runtime import FluentBundle  # slow to import, and many commands say nothing

        functions: dict[str, Any] = {"NOUN": self._inflected, "GENDER": self._gender}
        functions["CAPITAL"] = lambda clause: capitalized(str(clause))
        return FluentBundle([*codes_for(self.language), ENGLISH], functions, use_isolating=False)

    def _load(self, id: str) -> None:
        from fluent.runtime import FluentResource

        if id in self._loaded or id not in self._entries:
            return
        self._loaded.add(id)
        source = self._entries[id]
        both = f"{source}\n{_AS_MESSAGE}{source}" if id.startswith("-") else source
        self._bundle.add_resource(FluentResource(both))
        for other in _REFERENCE.findall(source):
            self._load(other)

    def _format(self, id: str, values: tuple[tuple[str, Value], ...], attribute: str = "") -> str:
        self._budget -= 1
        try:
            if self._budget < 0:
                raise RecursionError("its nouns hold too many others")
            if not attribute and (plain := _filled(self._entries.get(id, ""), dict(values))):
                return plain
            self._load(id)
            message = self._bundle.get_message(_AS_MESSAGE * id.startswith("-") + id)
            pattern = message.attributes.get(attribute) if attribute else message.value
            if pattern is None:
                return ""
            nouns = {} if id.startswith("-") else self._nouns
            given = {"case": "", "number": "", "mood": "", **nouns, **dict(values)}
            arguments = {name: self._argument(value) for name, value in given.items()}
            text, errors = self._bundle.format_pattern(pattern, arguments)
        except (LookupError, ValueError, RecursionError) as error:
            raise MessageError(f"{id}: {error!r}") from error
        if errors:
            raise MessageError(f"{id}: {errors[0]}")
        return _closed_up(str(text))

    def _argument(self, value: Value) -> str | int:
        if isinstance(value, Noun):
            named = _Named(self._form(value, {})[:_LONGEST])
            named.noun = value
            return named
        return value[:_LONGEST] if isinstance(value, str) else value

    def _form(self, noun: Noun, form: Mapping[str, str]) -> str:
        if noun.id not in self._entries and noun.name:
            return noun.name
        return self._formatted(noun.id, (*noun.values, *form.items()))

    def _gender(self, named: str) -> str:
        if not isinstance(named, _Named) or named.noun.id not in self._entries:
            return ""
        return self._formatted(named.noun.id, named.noun.values, "gender")

    def _inflected(self, named: str, /, *handed_on: str, **form: str) -> str:
        """`with: "the"` sets the noun in the message noun-the, which adds the article.

        Fluent allows no `case: $case`, so a case and a number can also follow the noun unnamed.
        """
        form = dict(zip(("case", "number"), map(str, handed_on), strict=False)) | form
        article = form.pop("with", None)
        text = self._form(named.noun, form) if isinstance(named, _Named) else named
        if article is None:
            return text
        facts = {"gender": self._gender(named), "initial": text.lstrip("*")[:1].lower()}
        values = {"noun": text, **facts, **form}
        return self._formatted(f"noun-{article}", tuple(values.items()))


def _filled(source: str, values: Mapping[str, Value]) -> str | None:
    """A line whose blanks all take values that no language changes. Fluent is slow to import."""
    if not (line := _PLAIN.fullmatch(source)):
        return None
    parts = _BLANK.split(line[1])
    for index in range(1, len(parts), 2):
        value = values.get(parts[index])
        if not (isinstance(value, str) or (type(value) is int and 0 <= value < 1000)):
            return None
        parts[index] = str(value)[:_LONGEST]
    return _closed_up("".join(parts))


def _closed_up(text: str) -> str:
    """A value that is left empty leaves its spaces behind."""
    return re.sub(" {2,}", " ", text).strip(" ")


def term_noun(word: str) -> Noun:
    return Noun(key_for("-term", slug(word)), word)


def capitalized(markup: str) -> str:
    first = len(markup) - len(markup.lstrip('*¡¿"„“«»'))
    return markup[: first + 1].upper() + markup[first + 1 :]


@lru_cache(maxsize=32)
def messages(game: Game, shared: bool = False) -> Messages:
    """`shared` is for pieces that are printed once for all games, and can't use one's words."""
    if shared:
        return messages_in(game.language)
    return messages_in(game.language, game.outline.terms, tuple(game.outline.sentences.items()))


@lru_cache(maxsize=32)
def messages_in(
    language: Language = UNTRANSLATED,
    terms: Terms = _USUAL_TERMS,
    sentences: tuple[tuple[str, str], ...] = (),
) -> Messages:
    """A game's own sentence comes before a translation of the one that it replaces."""
    if language.code != ENGLISH:
        entries = dict(language.entries)
        for id, _ in sentences:
            entries.pop(id, None)
            if own := entries.get(OWN + id):
                entries[id] = own.removeprefix(OWN)
        return Messages(language.code, entries, terms, messages_in(UNTRANSLATED, terms, sentences))
    if sentences:
        reworded = english() | {id: entry(id, text) for id, text in sentences}
        return Messages(ENGLISH, reworded, terms, messages_in(UNTRANSLATED, terms, ()))
    return Messages(ENGLISH, english(), terms)
