"""Every word on a card, with the place where it is written."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.model.base import KeyPath, Word
from generator.model.cards import Card
from generator.model.effects import Choose, If, NextRound


class Use(NamedTuple):
    word: Word
    holder: KeyPath
    """The path of the mapping that the word is written in."""

    @property
    def path(self) -> KeyPath:
        return (*self.holder, self.word.word)

    @property
    def key(self) -> str | int:
        """The card's own key that it stands under, such as `do` or `while`."""
        return self.holder[0]


def uses(card: Card) -> Iterator[Use]:
    if card.condition:
        yield Use(card.condition, ("if",))
    yield from _listed(card.lasting, ("while",))
    for key in ("pay", "do", "bonus", "penalty"):
        if key in card.model_fields_set:
            yield from _listed(getattr(card, key), (key,))


def _listed(words: Sequence[Word], path: KeyPath) -> Iterator[Use]:
    for index, word in enumerate(words):
        here = (*path, index)
        yield Use(word, here)
        if isinstance(word, Choose):
            for number, branch in enumerate(word.choose):
                yield from _listed(branch, (*here, "choose", number))
        elif isinstance(word, If):
            yield Use(word.condition, (*here, "if"))
            yield from _listed(word.then, (*here, "then"))
            yield from _listed(word.otherwise, (*here, "else"))
        elif isinstance(word, NextRound):
            yield from _listed(word.next_round, (*here, "next_round"))
