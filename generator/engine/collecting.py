"""Taking collectibles, winning by them, and being cut off from them."""

from dataclasses import dataclass

from generator.engine.agenda import perform
from generator.engine.board import Board, Ground
from generator.engine.choices import Decline, TakeReward
from generator.engine.conditions import Moment, Settle
from generator.engine.health import Judge
from generator.engine.lookahead import visits
from generator.engine.state import Cause, Crew, Outcome, State
from generator.model.effects import Rotate, Warp


@dataclass(frozen=True, slots=True)
class Collect:
    cell: int


@dataclass(frozen=True, slots=True)
class OfferReward:
    seat: int


def needed(state: State) -> int:
    """How many collectibles win."""
    rules = state.game.rules
    return rules.collectibles if len(state.crews) == 1 else rules.team_collectibles


@perform.register
def collect(task: Collect, state: State, cause: Cause) -> None:
    crew, ground = state.crews[cause.crew], state.board.grounds[task.cell]
    if not ground.collectible:
        return  # Its own effect took the vehicle away and back, and that visit came first.
    crew.collected += 1
    crew.tally.collectibles += 1
    crew.tally.arrived = False
    if "holes" in state.options or not state.spares:
        state.board = state.board.changed(task.cell, Ground.of(ground.placed, hole=True))
        for other in state.crews:
            other.may_be_cut_off = True
    else:
        state.board = state.board.changed(task.cell, Ground.of(state.spares.pop(0)))
    state.note(cause, "collect", amount=task.cell, other=ground.tile)
    if crew.collected >= needed(state):
        state.outcome = Outcome(crew.number, "collected")
        return
    state.then(cause, Moment("collect"))
    if "collect-reward" in state.options:
        state.then(cause, *map(OfferReward, crew.seats))


@perform.register
def offer_reward(task: OfferReward, state: State, cause: Cause) -> None:
    state.ask(Cause(cause.crew, chooser=task.seat), "reward", [TakeReward(task.seat), Decline()])


@perform.register
def settle(task: Settle, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    if crew.tally.arrived and state.board.grounds[crew.pose.cell].collectible:
        state.then(cause, Collect(crew.pose.cell), task)
        return
    for other in state.crews:
        if other.may_be_cut_off and _is_cut_off(state, other):
            other.defeat = "cut-off"
            state.then(cause, Judge())
        other.may_be_cut_off = False


def _is_cut_off(state: State, crew: Crew) -> bool:
    """A crew alone needs every collectible. A team plays on while it can reach any."""
    board = state.board
    jumps = [
        effect for card in state.designs for effect in card.effects if isinstance(effect, Warp)
    ]
    in_reach = _open_cells(board, crew.pose.cell, jumps).intersection(board.collectibles)
    if len(in_reach) < (needed(state) - crew.collected if len(state.crews) == 1 else 1):
        return True
    if any(Rotate in card.words for card in state.designs):
        return False  # Rotating tiles can make a way where there is none now.
    return next(visits(board, crew.pose, state.designs), None) is None


def _open_cells(board: Board, cell: int, jumps: list[Warp]) -> set[int]:
    """The cells that holes and blocked tiles don't wall off."""
    reached, frontier = {cell}, [cell]
    while frontier:
        here = frontier.pop()
        warps = [effect for effect in board.grounds[here].tile.effects if isinstance(effect, Warp)]
        for other in board.beside(here) + [board.warp_target(here, w.warp) for w in warps + jumps]:
            ground = board.grounds[other]
            if other not in reached and not ground.hole and not ground.tile.blocked:
                reached.add(other)
                frontier.append(other)
    return reached
