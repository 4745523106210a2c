"""A setup in plain words, for the page and the terminal alike."""

from typing import NamedTuple

from generator.documents.setups.setup import Setup
from generator.model.cards import Card, DeckName
from generator.model.options import TEAM_LETTERS
from generator.model.tiles import HEADING_NAMES
from generator.text.messages import messages
from generator.wording.table import cell_name
from generator.words.voice import name_of


class Stack(NamedTuple):
    """Cards that the host picks out by name."""

    deck: DeckName
    title: str
    note: str
    cards: tuple[Card, ...]
    in_order: bool
    """If not, they are listed by name, which gives away nothing of a face-down deck."""


def players_text(setup: Setup) -> str:
    options = setup.table.options
    id = "setup-players-in-teams" if options.crews > 1 else "setup-players"
    return messages(setup.game)(id, players=options.players)


def goal_lines(setup: Setup) -> tuple[str, str]:
    say, rules = messages(setup.game), setup.game.rules
    if any(goal.alone for goal in setup.game.outline.goals):
        id, count = "setup-goal-own", 0
    elif setup.table.options.crews > 1:
        id, count = "setup-goal-teams", rules.team_collectibles
    else:
        id, count = "setup-goal", rules.collectibles
    return say(id, count=count), say(f"{id}-more")


def vehicle_text(setup: Setup, crew: int) -> str:
    say, table = messages(setup.game), setup.table
    heading = say(HEADING_NAMES[table.headings[crew]])
    return say("setup-pawn", cell=cell_name(setup.game, table.start_cell), heading=heading)


def figure_texts(setup: Setup) -> list[str]:
    """Where each stands, and which way it faces if that matters."""
    game, say = setup.game, messages(setup.game)
    kinds, texts = {figure.id: figure for figure in game.outline.figures}, []
    for kind, cell, heading in setup.table.figures:
        id = "setup-figure-facing" if game.has_heading(kinds[kind]) else "setup-figure"
        place = {"cell": cell_name(game, cell), "heading": say(HEADING_NAMES[heading])}
        texts.append(say(id, figure=name_of(kinds[kind]), **place))
    return texts


def start_player_text(setup: Setup, crew: int) -> str:
    id = "setup-starts-team" if setup.table.options.crews > 1 else "setup-starts"
    seat = setup.table.start_players[crew] + 1
    return messages(setup.game)(id, team=TEAM_LETTERS[crew], seat=seat)


def stacks(setup: Setup) -> list[Stack]:
    say, table, options = messages(setup.game), setup.table, setup.table.options
    found: list[Stack] = []

    def add(deck: DeckName, title: str, lying: str, cards: tuple[Card, ...]) -> None:
        in_order = lying in ("stacked", "in-line")
        listed = cards if in_order else tuple(sorted(cards, key=lambda card: card.name))
        found.append(Stack(deck, title, say(f"setup-lying-{lying}"), listed, in_order))

    def add_each(deck: DeckName, lying: str, decks: tuple[tuple[Card, ...], ...]) -> None:
        id = f"setup-stack-{deck}" + "-team" * (len(decks) > 1)
        for team, cards in zip(TEAM_LETTERS, decks, strict=False):
            add(deck, say(id, team=team), lying, cards)

    hidden = "hidden-health" in options
    if table.shares_health:
        title = say("setup-stack-health-line")
        add("health", title, "shuffled" if hidden else "in-line", table.health[0])
    else:
        add_each("health", "shuffled" if hidden else "stacked", table.health)
    add_each("time", "shuffled", table.time)
    lying = "mixed" if "actions-mixed" in options else "open"
    add("action", say("setup-stack-action"), lying, table.actions)
    return [stack for stack in found if stack.cards]
