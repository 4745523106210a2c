"""A setup in plain words, for the page and the terminal alike."""

from collections import Counter
from typing import NamedTuple

from generator.documents.setups.opening import Opening, opening_of
from generator.documents.setups.setup import Grade, Setup
from generator.model.cards import Card, DeckName
from generator.model.options import OPTIONS, TEAM_LETTERS, Options
from generator.model.table import Placed
from generator.model.tiles import HEADING_NAMES
from generator.wording.grammar import listed
from generator.wording.table import cell_name, team_name

_HOUSE_RULES = ("collect-reward", "round-talk", "random-start", "discuss-at-ends", "holes")
"""The options that change play, but nothing that is laid out."""
_LINE = "Lay the listed health cards in one line. Each team moves a marker along it."


class Step(NamedTuple):
    title: str
    text: str


class Stack(NamedTuple):
    """Cards that the host picks out by name."""

    deck: DeckName
    title: str
    note: str
    cards: tuple[Card, ...]


def rotation_text(placed: Placed) -> str:
    return f"{placed.rotation}°" if placed.rotation else "upright"


def crew_name(setup: Setup, crew: int) -> str:
    return team_name(crew) if setup.table.options.crews > 1 else ""


def vehicle_text(setup: Setup, crew: int) -> str:
    cell, heading = cell_name(setup.game, setup.table.start_cell), setup.table.headings[crew]
    return f"On {cell}, facing {HEADING_NAMES[heading]}"


def start_player_text(setup: Setup, crew: int) -> str:
    return f"Player {setup.table.start_players[crew] + 1} starts"


def grade_text(grade: Grade) -> str:
    low, high = grade.interval
    won = "a team of careful bots won by collecting in" if grade.teams else "careful bots won"
    result = (
        f"{won} {grade.win_rate:.0%} of {grade.games} games"
        f" (95% interval {low:.0%} to {high:.0%}). This is only a bot result."
    )
    if grade.reached:
        return f"{grade.level.capitalize()}: {result}"
    return f"Could not reach the level '{grade.level}'. On this table, the nearest, {result}"


def stacks(setup: Setup) -> list[Stack]:
    table = setup.table
    options = table.options
    health = "face down" if "hidden-health" in options else "face up"
    found: list[Stack] = []
    piles: tuple[tuple[DeckName, tuple[tuple[Card, ...], ...], str], ...] = (
        ("health", table.health, health),
        ("time", table.time, "face down"),
    )
    for deck, decks, lying in piles:
        for crew, cards in enumerate(decks):
            title = f"{crew_name(setup, crew)} {deck}" if len(decks) > 1 else f"{deck.title()} deck"
            found.append(Stack(deck, title, f"{lying}, top first", cards))
    lying = "shuffled in" if "actions-mixed" in options else "face up"
    found.append(Stack("action", "Action cards", lying, table.actions))
    return [stack for stack in found if stack.cards]


def checklist(setup: Setup) -> list[Step]:
    game, options = setup.game, setup.table.options
    teams = options.crews > 1
    each = " for each team" if teams else ""
    vehicle = game.outline.terms.vehicle
    pawns = f"both teams' {vehicle} pawns" if teams else f"the {vehicle}"
    gauges = f", and set the {listed([gauge.name.lower() for gauge in game.gauges])}"
    steps = [
        Step("Map", f"Lay out the tiles as shown. {_spares(setup)}"),
        Step("Seats", _seats(options)),
        Step("Vehicle", f"Put {pawns} on the start as shown{gauges if game.gauges else ''}."),
        Step("Health", _LINE if setup.table.shares_health else _health(options, each)),
    ]
    if "time" in options:
        steps.append(Step("Time", f"Stack the listed time cards face down{each}."))
    if "gps" in options:
        steps.append(Step("GPS", f"Shuffle the GPS cards into a pile.{_unmet(setup, 'gps')}"))
    if "actions-public" in options:
        steps.append(Step("Actions", "Lay the listed action cards face up, in reach of everyone."))
    opening = opening_of(setup)
    steps += [
        Step("Draw pile", _draw_pile(setup, opening)),
        Step("Row", _row(setup, opening, each)),
    ]
    if rules := [f"{OPTIONS[name]}." for name in _HOUSE_RULES if name in options]:
        steps.append(Step("Agree", " ".join(rules)))
    return steps


def _spares(setup: Setup) -> str:
    table = setup.table
    if "holes" in table.options or not table.spares:
        return "Put the others away."
    counts = Counter(spare.tile.name for spare in table.spares)
    spares = listed([f"{count} × {name}" for name, count in counts.items()])
    return f"Keep {spares} as the tile deck, and put the others away."


def _seats(options: Options) -> str:
    seats = f"Number the players 1 to {options.players} clockwise"
    if options.crews > 1:
        seats += ": odd for team A, even for team B"
    return f"{seats}. Each takes their markers, and whoever starts, the start marker."


def _health(options: Options, each: str) -> str:
    if "hidden-health" in options:
        return f"Stack the listed health cards face down{each}. No handicap applies yet."
    return f"Stack the listed health cards face up{each}. The top handicap applies at once."


def _draw_pile(setup: Setup, opening: Opening) -> str:
    game, options = setup.game, setup.table.options
    shared = [card for card in game.deck("vehicle") if card.origin.shared]
    parts = [f"the {game.name} vehicle cards"]
    if names := [card.name for card in shared if options.allow(card)]:
        parts.append(f"every {listed(names)}")
    if "actions-mixed" in options:
        parts.append("the listed action cards")
    lying = "face up" if opening.pile_face_up else "face down"
    together = parts[0] + (f" with {listed(parts[1:])}" if parts[1:] else "")
    # A hand limit only governs refills, which a host would not guess from the card.
    deal = f"Everyone draws {game.rules.hand}{', whatever the hand limit' * opening.hand_limited}."
    return f"Shuffle {together} into a pile, {lying}.{_unmet(setup, 'vehicle')} {deal}"


def _row(setup: Setup, opening: Opening, each: str) -> str:
    usual = setup.game.rules.slots
    rows = [
        f"1 to {slots} in a row"
        + (f" ({usual} without {health[0].name})" if slots != usual else "")
        for slots, health in zip(opening.slots, setup.table.health, strict=True)
    ]
    if len(set(rows)) == 1:
        return f"Lay instruction tokens {rows[0]}{each}."
    by_team = (f"{row} for team {letter}" for row, letter in zip(rows, TEAM_LETTERS, strict=True))
    return f"Lay instruction tokens {', and '.join(by_team)}."


def _unmet(setup: Setup, deck: DeckName) -> str:
    unmet = [card for card in setup.game.deck(deck) if not setup.table.options.allow(card)]
    return f" Leave out {listed([card.name for card in unmet])}." if unmet else ""
