"""GPS cards."""

from dataclasses import dataclass
from typing import Literal, cast

from generator.engine.agenda import perform
from generator.engine.board import Board, Pose
from generator.engine.conditions import Settle
from generator.engine.state import Cause, Crew, Law, State
from generator.model.cards import GpsCard, Square
from generator.model.effects import Gps


@dataclass(frozen=True, slots=True)
class SettleGps:
    pass


@dataclass(frozen=True, slots=True)
class Verdict:
    kind: Literal["bonus", "penalty"]


def cells_of(board: Board, began: Pose, squares: tuple[Square, ...]) -> frozenset[int]:
    """Where a card's squares fall. A diagonal counts as the straight heading to its left."""
    row, column = board.position(began.cell)
    cells = set()
    for square in squares:
        down, right = -square.ahead, square.right
        for _ in range(began.heading // 90):
            down, right = right, -down
        cells.add(board.cell_at(row + down, column + right))
    return frozenset(cell for cell in cells if cell is not None)


def draw_gps(state: State, crew: Crew) -> None:
    crew.gps = cast(GpsCard | None, state.gps_pile.draw())
    if crew.gps:
        crew.laws += [Law(rule, crew.gps) for rule in crew.gps.lasting]
        state.note(Cause(crew.number, crew.gps), "gps-card")


def put_gps_away(state: State, crew: Crew) -> None:
    """A card whose effect lasts into the next round stays out until that round is over."""
    lasts = any(law.card is crew.gps for law in crew.next_laws)
    done = [crew.reminder] if lasts else [crew.reminder, crew.gps]
    state.gps_pile.discards += [card for card in done if card]
    crew.reminder, crew.gps = crew.gps if lasts else None, None


@perform.register
def settle_gps(task: SettleGps, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    card, tally = crew.gps, crew.tally
    if card is None:
        return
    good = cells_of(state.board, tally.began, card.good).intersection(tally.entered)
    bad = cells_of(state.board, tally.began, card.bad).intersection(tally.entered)
    cause = Cause(crew.number, card)
    if bad and "no-penalty" not in tally.gps_tricks:
        state.then(cause, Verdict("penalty"), *card.penalty, Settle())
    if good or "bonus" in tally.gps_tricks:
        state.then(cause, Verdict("bonus"), *card.bonus, Settle())


@perform.register
def announce(task: Verdict, state: State, cause: Cause) -> None:
    state.note(cause, task.kind)


@perform.register
def trick(effect: Gps, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    if effect.gps != "redraw":
        # A time card can do this before the round's GPS card is drawn.
        crew.tally.gps_tricks |= {effect.gps}
        state.note(cause, "gps", detail=effect.gps)
    elif old := crew.gps:
        state.note(cause, "gps", detail=effect.gps)
        crew.laws = [law for law in crew.laws if law.card is not old]
        draw_gps(state, crew)
        state.gps_pile.discards.append(old)
