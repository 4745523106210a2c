"""The protocol of a game: start it, ask what is to be decided, apply the answer."""

from generator.chance import Chance
from generator.engine import driving, row  # noqa: F401  They register their rules with the agenda.
from generator.engine.agenda import run
from generator.engine.board import Board, Pose
from generator.engine.choices import Choice, Decision
from generator.engine.hands import draw
from generator.engine.health import begin_newest_handicap
from generator.engine.rounds import BeginRound
from generator.engine.state import Cause, Crew, Outcome, Pile, State, Tally
from generator.model.cards import Card
from generator.model.effects import Discuss
from generator.model.game import Game
from generator.model.options import copies
from generator.model.table import Table


def start(game: Game, table: Table, seed: str, on_top: Card | None = None) -> State:
    """Shuffle, deal, and play up to the first decision.

    `on_top` is put on top of its pile after the shuffle, so that it is sure to be dealt.
    """
    state = lay_out(game, table, seed, on_top)
    begin(state)
    return state


def lay_out(game: Game, table: Table, seed: str, on_top: Card | None = None) -> State:
    """The table with hands dealt, before anything has happened."""
    options, chance = table.options, Chance(seed).stream("play")
    vehicle = copies(game, "vehicle", options)
    deck = vehicle + list(table.actions if "actions-mixed" in options else ())
    gps = copies(game, "gps", options) if "gps" in options else []
    state = State(
        game,
        options,
        chance,
        tuple(deck),
        tuple(dict.fromkeys(vehicle)),
        any(Discuss in card.words for card in vehicle),
        Board.of(game, table.map),
        list(table.spares),
        [_crew(game, table, number) for number in range(options.crews)],
        _pile(chance.stream("vehicle"), deck, on_top),
        _pile(chance.stream("gps"), gps, on_top),
        list(table.actions if "actions-public" in options else ()),
        hands=[[] for _ in range(options.players)],
        seen=[[] for _ in range(options.players)],
    )
    for crew in state.crews:
        begin_newest_handicap(state, crew)
    for turn in range(options.players):
        draw(state, (table.start_players[0] + turn) % options.players, game.rules.hand)
    return state


def begin(state: State) -> None:
    state.then(Cause(0), BeginRound())
    run(state)


def decision(state: State) -> Decision | None:
    """None once the game is over."""
    return state.asked[1] if state.asked else None


def apply(state: State, choice: Choice) -> None:
    """Answer the decision, and play on to the next. The state changes: `copy` it to keep it."""
    if not state.asked or choice not in state.asked[1].options:
        raise ValueError(f"{choice} is not one of the options")
    state.then(state.asked[0], choice)
    state.asked = None
    run(state)


def outcome(state: State) -> Outcome | None:
    return state.outcome


def _crew(game: Game, table: Table, number: int) -> Crew:
    pose = Pose(table.start_cell, table.headings[number], table.gauges)
    return Crew(
        number,
        table.options.seats(number),
        pose,
        table.start_players[number],
        game.rules.slots,
        table.health[number],
        list(table.time[number]),
        Tally(pose, pose),
    )


def _pile(chance: Chance, cards: list[Card], on_top: Card | None) -> Pile:
    cards = chance.shuffled(cards, lambda card: card.id)
    if on_top in cards:
        cards.append(cards.pop(cards.index(on_top)))
    return Pile(chance, cards)
