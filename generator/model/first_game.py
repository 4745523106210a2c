"""The first-game kit: the least that one crew needs for a gentle table."""

from collections import Counter
from dataclasses import replace

from generator.core import traits
from generator.core.operations import Resize
from generator.core.rules import Modify
from generator.model.cards import Card, DeckName
from generator.model.game import Game
from generator.model.options import Options, copies
from generator.model.rules import Rules
from generator.problems import OptionError

_CHOSEN = frozenset({"wildcard", "hidden-health"})
_DECKS: tuple[DeckName, ...] = ("tiles", "vehicle", "health")


def first_players(rules: Rules) -> range:
    """The numbers of players that make one crew, unless they ask for teams."""
    most = min(rules.max_players, rules.teams_from - 1)
    return range(rules.min_players, max(most, rules.min_players) + 1)


def first_options(game: Game, players: int | None = None) -> Options:
    """Play starts with no handicap, and with more health than usual."""
    seats = first_players(game.rules)
    players = min(game.rules.players, seats[-1]) if players is None else players
    if players not in seats:
        hint = f"choose from {seats[0]} to {seats[-1]}, or leave --first-game out"
        raise OptionError(f"the first-game kit of {game.name} is not for {players} players", hint)
    options = Options(players, _CHOSEN, game.rules.first_health, 0, first_game=True)
    return replace(options, health=min(options.health, len(copies(game, "health", options))))


def kit_game(game: Game) -> Game:
    """Modules are left for later, unless they change what the base game is made of."""
    base = game.base
    is_whole = base is game or (base.designs <= game.designs and base.rules == game.rules)
    return base if is_whole else game


def kit_cards(game: Game) -> Counter[Card]:
    """Every card and tile that a first table may be dealt."""
    game = kit_game(game)
    options = first_options(game)
    decks = *_DECKS, *(own.id for own in game.outline.decks)
    return Counter(card for deck in decks for card in copies(game, deck, options))


def first_slots(game: Game) -> int:
    """How many slots the kit's cards can call for."""
    rules, parts = game.rules, traits.parts([card.program for card in kit_cards(game)])
    return rules.max_slots if any(_lengthens(part, rules.slots) for part in parts) else rules.slots


def _lengthens(part: object, slots: int) -> bool:
    match part:
        case Modify(key="row_length", value=int(length)):
            return length > slots
        case Modify(key="extra_slots") | Resize():
            return True
    return False
