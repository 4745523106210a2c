"""The options that choose how a game is played."""

import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from generator.model.cards import Card, DeckName, HealthCard
from generator.model.game import Game
from generator.problems import OptionError, Problem, closest

OPTIONS = {
    "teams": "Two teams race each other, each with its own vehicle",
    "discuss": "Discuss cards let the players talk, and hide the draw pile",
    "wildcard": "Wildcards stand for any other vehicle card",
    "speedup": "Speedup cards lengthen or shorten the row",
    "hidden-health": "The health deck lies face down, so play starts with no handicap",
    "collect-reward": "Each collectible lets everyone draw a card and show their hand",
    "round-talk": "Players may talk between rounds, but not name their cards",
    "random-start": "The start player is drawn by lot each round",
    "discuss-at-ends": "Discuss may go only into the first or the last slot",
    "holes": "A collected tile leaves a hole",
    "actions-public": "Action cards lie face up, for anyone to use once",
    "actions-mixed": "Action cards are shuffled into the vehicle deck",
    "gps": "A GPS card marks good and bad squares each round",
    "time": "A deck of time cards counts the rounds down",
}
"""Setup codes number these by position, so new ones go at the end."""
DEFAULTS = frozenset({"wildcard", "speedup"})
TEAM_LETTERS = "AB"
ACTION_OPTIONS = frozenset({"actions-public", "actions-mixed"})
NEEDABLE = (*OPTIONS, "actions")
"""What a module can name, besides other modules."""


@dataclass(frozen=True, slots=True)
class Options:
    players: int
    chosen: frozenset[str]
    health: int
    actions: int
    """How many action cards are dealt: 0 without that expansion."""
    first_game: bool = False
    """Only the handicaps of the first-game kit are dealt."""

    def __contains__(self, name: str) -> bool:
        """Whether an option is on, or a card's need is met."""
        return bool(self.chosen & ACTION_OPTIONS) if name == "actions" else name in self.chosen

    def allow(self, card: Card) -> bool:
        """Whether all of its `needs` are met."""
        return all(need in self for need in card.needs)

    @property
    def names(self) -> list[str]:
        return [name for name in OPTIONS if name in self.chosen]

    @property
    def crews(self) -> int:
        return 2 if "teams" in self.chosen else 1

    def seats(self, crew: int) -> range:
        """A crew's seats, clockwise and from 0. Teams sit alternately."""
        return range(crew, self.players, self.crews)


def copies(game: Game, deck: DeckName, options: Options) -> list[Card]:
    """Every copy in a deck that may be dealt with these options."""
    cards = [card for card in game.deck(deck) if options.allow(card)]
    found = [card for card in cards for _ in range(card.count)]
    if deck == "health" and options.first_game:
        gentle = [card for card in found if isinstance(card, HealthCard) and card.gentle]
        others = [card for card in found if card not in gentle]
        return gentle + others[: max(game.rules.first_health - len(gentle), 0)]
    return found


def choose_options(
    game: Game,
    players: int | None = None,
    with_: Iterable[str] = (),
    without: Iterable[str] = (),
    health: int | None = None,
    actions: int | None = None,
) -> Options:
    """Settle what was asked for against the defaults, or raise an OptionError."""
    rules = game.rules
    players = rules.players if players is None else players
    if not rules.min_players <= players <= rules.max_players:
        hint = f"choose from {rules.min_players} to {rules.max_players}"
        raise OptionError(f"{game.name} can't be played by {players}", hint)
    wanted, unwanted = _names(game, with_), _names(game, without)
    wanted |= {need for module in game.modules for need in (module.id, *module.needs)}
    if "actions" in wanted and "actions-mixed" not in wanted:
        wanted.add("actions-public")
    _refuse_contradictions(wanted, unwanted)
    if "discuss-at-ends" in wanted:
        hint = f"keep 'discuss', or drop 'discuss-at-ends'. {_VALID}"
        wanted.add(_needed("discuss", "'discuss-at-ends'", unwanted, hint))
    if actions is not None and not wanted & ACTION_OPTIONS:
        hint = "keep 'actions-public', add --with actions-mixed, or drop --actions"
        wanted.add(_needed("actions-public", "--actions", unwanted, hint))
    defaults = DEFAULTS.difference(*(module.not_with for module in game.modules))
    defaults |= {"teams"} if players >= rules.teams_from else set()
    chosen = (defaults | wanted & OPTIONS.keys()) - unwanted
    if "teams" in chosen and players < rules.min_team_players:
        hint = "add players, or leave 'teams' out"
        raise OptionError(f"'teams' needs at least {rules.min_team_players} players", hint)
    if actions is None:
        actions = rules.actions if chosen & ACTION_OPTIONS else 0
    options = Options(players, chosen, rules.health if health is None else health, actions)
    _refuse_misfits(game, options)
    _refuse_shortages(game, options)
    return options


def advice(game: Game, options: Options) -> list[Problem]:
    """Warnings about options that are allowed, but not recommended."""
    low, high = game.rules.min_actions, game.rules.max_actions
    if "actions" not in options or low <= options.actions <= high:
        return []
    message = f"{options.actions} is an unusual number of action cards"
    return [Problem("action-count", message, None, f"{low} to {high} play best", "warning")]


def split_names(given: Iterable[str]) -> list[str]:
    """From lists like 'gps, time'. The path of a module may have a comma in it."""
    parts = ([text] if os.path.isdir(text) else text.split(",") for text in given)  # noqa: PTH112
    return [name.strip() for names in parts for name in names if name.strip()]


def no_such_option(name: str, modules: Collection[str]) -> OptionError:
    guess = f"did you mean '{match}'? " if (match := closest(name, [*OPTIONS, *modules])) else ""
    own = f". This game's modules are: {', '.join(modules)}" if modules else ""
    return OptionError(f"there is no option '{name}', and no such module", guess + _VALID + own)


def _names(game: Game, given: Iterable[str]) -> set[str]:
    names = {name.lower() for name in split_names(given)}
    for name in sorted(names - {*OPTIONS, *game.on_offer, *(m.id for m in game.modules)}):
        raise no_such_option(name, game.on_offer)
    return names


_VALID = f"The options are: {', '.join(OPTIONS)}"


def _needed(name: str, by: str, unwanted: set[str], hint: str) -> str:
    if name in unwanted:
        raise OptionError(f"{by} needs '{name}', which is left out", hint)
    return name


def _refuse_contradictions(wanted: set[str], unwanted: set[str]) -> None:
    for name in sorted(wanted & unwanted):
        raise OptionError(f"'{name}' is left out, but is asked for too", _VALID)
    if wanted >= ACTION_OPTIONS:
        message = "'actions-public' and 'actions-mixed' are two ways to use the same cards"
        raise OptionError(message, f"choose one. {_VALID}")


def _refuse_misfits(game: Game, options: Options) -> None:
    for module in game.modules:
        for name in filter(options.__contains__, module.not_with):
            message = f"the module '{module.id}' can't go with '{name}'{module.why_not(name)}"
            raise OptionError(message, f"leave the module out, or play --without {name}")


def _refuse_shortages(game: Game, options: Options) -> None:
    asked: list[tuple[DeckName, int, int]] = [("health", options.health, options.crews)]
    if "actions" in options:
        asked.append(("action", options.actions, 1))
    if "time" in options:
        asked.append(("time", game.rules.time, options.crews))
    if "gps" in options:
        asked.append(("gps", 1, options.crews))
    for deck, wanted, decks in asked:
        most = len(copies(game, deck, options)) // decks
        if not 1 <= wanted <= most:
            each = " to each team" if decks > 1 else ""
            hint = f"with these options there can be 1 to {most}" if most else "add some"
            raise OptionError(f"{game.name} can't deal {wanted} {deck} cards{each}", hint)
