"""The first-game kit: the least that one crew needs for a gentle table."""

from collections import Counter
from dataclasses import replace

from generator.model.cards import Card, DeckName
from generator.model.effects import NextRound, Redraw, Speedup
from generator.model.game import Game
from generator.model.lasting import Chooser, ExtraSlots, Fill, HandLimit, RowLength, StartPlayer
from generator.model.options import Options, copies
from generator.model.rules import Rules

_CHOSEN = frozenset({"wildcard", "hidden-health"})
_GENTLE = (Fill, HandLimit, Redraw, Chooser, StartPlayer)
"""Handicaps of these words never steer or harm the vehicle, and none undoes another."""


def first_players(rules: Rules) -> range:
    """The numbers of players that make one crew, unless they ask for teams."""
    most = min(rules.max_players, rules.teams_from - 1)
    return range(rules.min_players, max(most, rules.min_players) + 1)


def first_options(game: Game, players: int) -> Options:
    """Play starts with no handicap, and with up to twice the usual health."""
    options = Options(players, _CHOSEN, 2 * game.rules.health, 0)
    return replace(options, health=min(options.health, len(copies(game, "health", options))))


def first_game(game: Game) -> Game:
    """The game with only the kit's cards and tiles, so that whatever it deals is in the kit."""
    game = game.unstacked or game
    options = first_options(game, game.rules.min_players)
    health = _gentlest_first(copies(game, "health", options))[: options.health]
    kept = Counter([*copies(game, "tiles", options), *copies(game, "vehicle", options), *health])
    decks: dict[DeckName, tuple[Card, ...]] = {
        name: tuple(card.model_copy(update={"count": kept[card]}) for card in deck if kept[card])
        for name, deck in game.decks.items()
    }
    return replace(game, decks=decks)


def longest_row(game: Game) -> int:
    """How many slots the game's cards can call for."""
    grows = any(_words(card) & {Speedup, ExtraSlots, RowLength} for card in game.cards())
    return game.rules.max_slots if grows else game.rules.slots


def _gentlest_first(health: list[Card]) -> list[Card]:
    """A shared handicap of each gentle word, which every game's kit has, then the game's own."""
    shared = [card for card in health if card.origin.shared]
    gentle = [
        card for word in _GENTLE for card in [it for it in shared if _words(it) == {word}][:1]
    ]
    return [*gentle, *(Counter(health) - Counter(gentle)).elements()]


def _words(card: Card) -> set[type]:
    later = (rule for it in card.effects if isinstance(it, NextRound) for rule in it.next_round)
    return {*card.words, *map(type, card.lasting), *map(type, later)}
