"""How two games differ, and how much of that bots can play."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.model.cards import Card
from generator.playtest import words
from generator.playtest.comparing import Change
from generator.playtest.games import standing
from generator.playtest.summary import in_play
from generator.playtest.trials import Trial
from generator.playtest.usage import key_of

TALK = "round-talk"
"""Bots don't talk, so to them this option changes nothing."""
_MOST_WATCHED = 16
_OF_PLAY = "driving", "gauges", "goals", "decks"


class Differences(NamedTuple):
    lines: list[str]
    """In a few words each."""
    playable: bool
    """Whether bots can play any of it."""
    unplayable: list[str]
    """The names of the cards, rules and options that they can't."""
    watched: list[Change]
    """The cards, tiles, figures and rules whose use is worth following."""


def differences(first: Trial, second: Trial) -> Differences:
    old, new = (
        {key_of(card): card for card in (*in_play(side.game, side.options), *standing(side.game))}
        for side in (first, second)
    )
    changes = [Change(old.get(key), new.get(key)) for key in new | old]
    changes = [change for change in changes if _bare(change.old) != _bare(change.new)]
    followed = [change for change in changes if _is_followed(change)]
    options = first.options.chosen ^ second.options.chosen
    numbers = list(_numbers(first, second))
    one, other = first.game.outline, second.game.outline
    outlines = any(getattr(one, key) != getattr(other, key) for key in _OF_PLAY)
    unplayable = [change.card.name for change in changes if not _is_followed(change)]
    # The cards that an option or a module brings go without saying.
    named = [
        change
        for change in changes
        if not (options and change.card.origin.shared)
        and not (change.card.origin.module and change.old is None)
    ]
    cards = list(map(_card_line, named))
    if len(cards) > _MOST_WATCHED:
        cards = [f"{len(cards)} cards and tiles differ"]
    watched = followed
    if len(watched) > _MOST_WATCHED:
        watched = [change for change in followed if not change.card.origin.shared]
    return Differences(
        [*_choices(first, second), *numbers, *cards],
        bool(followed or numbers or outlines or options - {TALK}),
        unplayable + [TALK] * (TALK in options),
        watched if len(watched) <= _MOST_WATCHED else [],
    )


def _bare(card: Card | None) -> Card | None:
    return card and card.model_copy(update={"extends": None})


def _is_followed(change: Change) -> bool:
    """A card that has only text stands for a rule that bots would leave out. A figure is there."""
    cards = [card for card in change if card]
    if len(cards) == 2 and _bare(cards[0].model_copy(update={"text": cards[1].text})) == _bare(
        cards[1]
    ):
        return False
    card = change.card
    return card.simulated or not card.text or card.deck == "figures"


def _choices(first: Trial, second: Trial) -> Iterator[str]:
    one, other = (
        [*(module.name for module in side.game.modules), *side.options.names]
        for side in (first, second)
    )
    yield from (f"with {name}" for name in other if name not in one)
    yield from (f"without {name}" for name in one if name not in other)


def _numbers(first: Trial, second: Trial) -> Iterator[str]:
    one, other = (
        dict(side.game.rules) | {"health": side.options.health, "actions": side.options.actions}
        for side in (first, second)
    )
    for key, value in other.items():
        if value != one[key] and (key != "actions" or (value and one[key])):
            yield words.altered(key, one[key], value)


def _card_line(change: Change) -> str:
    old, new = change
    if old and new:
        if _bare(old.model_copy(update={"count": new.count})) == _bare(new):
            return words.altered(new.name, old.count, new.count)
        return f"{new.name} changed"
    return f"{new.count} × {new.name} added" if new else f"{change.card.name} taken out"
