"""Changes that a worker makes to a game: a card sure to be dealt or left out, or other numbers."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from generator.chance import Chance
from generator.model.cards import EXPANSIONS, Card, DeckName
from generator.model.game import Game
from generator.model.options import OPTIONS, Options, choose_options, copies
from generator.model.table import Table
from generator.playtest.usage import CardKey, key_of

_EARLY_ROUNDS = 3
"""A time card comes up in one of these, as some have nothing to work on in the first."""


class Arm(NamedTuple):
    deck: DeckName
    id: str
    card: Card | None
    """What the game has under this id."""

    def game(self, game: Game) -> Game:
        cards = {card.id: card for card in game.decks.get(self.deck, ())}
        if self.card:
            cards[self.id] = self.card
        else:
            cards.pop(self.id, None)
        return replace(game, decks={**game.decks, self.deck: tuple(cards.values())})

    def table(self, game: Game, table: Table, seed: str, place: int = 0) -> Table:
        """The card takes another's place, in team A's deck. Every other card stays where it was."""
        chance = Chance("arm").stream(seed)
        if self.deck == "health":
            return replace(table, health=self._decks(game, table, table.health, chance, place))
        if self.deck == "time":
            place += chance.below(_EARLY_ROUNDS)
            return replace(table, time=self._decks(game, table, table.time, chance, place))
        if self.deck == "action":
            return replace(
                table, actions=self._decks(game, table, [table.actions], chance, place)[0]
            )
        return table

    def _decks(
        self,
        game: Game,
        table: Table,
        decks: Iterable[tuple[Card, ...]],
        chance: Chance,
        place: int,
    ) -> tuple[tuple[Card, ...], ...]:
        dealt = [list(deck) for deck in decks]
        ids = {self.id} | {card.id for deck in dealt for card in deck}
        for deck in dealt:
            if any(card.id == self.id for card in deck):
                left = [
                    card for card in copies(game, self.deck, table.options) if card.id not in ids
                ]
                # With no card left over, another copy of one that was dealt has to do.
                left = left or [card for card in deck if card.id != self.id] or deck
                stand_in = chance.shuffled(left, lambda card: card.id)[0]
                deck[:] = [stand_in if card.id == self.id else card for card in deck]
        if self.card and dealt[0]:
            dealt[0][min(place, len(dealt[0]) - 1)] = self.card
        return tuple(map(tuple, dealt))


Numbers = tuple[tuple[CardKey | str, int], ...]
"""Cards' counts, and the rules' numbers by their names."""


def with_numbers(game: Game, numbers: Numbers) -> Game:
    given = dict(numbers)

    def counted(card: Card) -> Card:
        count = given.get(key_of(card), card.count)
        return card if count == card.count else card.model_copy(update={"count": count})

    rules = game.rules.model_copy(update={key: n for key, n in numbers if isinstance(key, str)})
    decks = {name: tuple(map(counted, cards)) for name, cards in game.decks.items()}
    return replace(game, rules=rules, decks=decks)


def options_for(game: Game, options: Options, cards: Iterable[Card]) -> Options:
    """With whatever these cards need switched on. Raises OptionError if that can't be."""
    needs: set[str] = set()
    for card in cards:
        needs.update(card.needs)
        if card.deck in EXPANSIONS:
            needs.add(EXPANSIONS[card.deck])
    missing = {
        "actions-public" if need == "actions" else need for need in needs if need not in options
    }
    if not missing:
        return options
    chosen = options.chosen | missing
    players = max(options.players, game.rules.min_team_players if "teams" in chosen else 0)
    left_out = OPTIONS.keys() - chosen
    return choose_options(game, players, chosen, left_out, options.health, options.actions or None)
