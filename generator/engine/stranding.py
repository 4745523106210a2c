"""Being cut off from the collectibles by holes."""

from generator.core import operations as op
from generator.core.rules import Program
from generator.core.traits import every
from generator.engine.board import Board
from generator.engine.collecting import LookAround
from generator.engine.counters import JUDGE
from generator.engine.lookahead import can_visit
from generator.engine.machine import Cause, at_table
from generator.engine.state import Crew, State


@at_table
def look_around(task: LookAround, state: State, cause: Cause) -> None:
    for crew in state.crews:
        if crew.may_be_cut_off or (crew.hole is not None and crew.hole != crew.pose.cell):
            cell = crew.pose.cell
            crew.may_be_cut_off, crew.hole = False, cell if state.ground(cell).hole else None
            if _is_cut_off(state, crew):
                crew.defeat = "cut-off"
                state.then(cause, JUDGE)


def _is_cut_off(state: State, crew: Crew) -> bool:
    """A crew alone needs every collectible. A team plays on while it can reach any."""
    board, outline = state.board, state.game.outline
    wanted = state.registers.needed.of(crew.world) - crew.collected
    programs = [card.program for card in (*state.designs, *outline.always)]
    if wanted <= 0 or any(goal.alone for goal in outline.goals) or _passes_walls(board, programs):
        return False
    reached = _open_cells(board, crew.pose.cell, every(op.Jump, programs))
    found = len(reached.intersection(board.collectibles))
    if any(board.grounds[cell].uncharted for cell in reached):
        found += sum(placed.tile.role == "collectible" for placed in state.unlaid)
    if found < (wanted if len(state.crews) == 1 else 1):
        return True
    if every(op.Lay, programs) or state.unlaid:
        return False  # Rotating or laying tiles can make a way where there is none now.
    return not can_visit(board, crew.pose, state.designs)


def _passes_walls(board: Board, programs: list[Program]) -> bool:
    """Whether something could get past holes in a way that a flood fill doesn't know."""
    everything = [*programs, *(tile.program for tile in {it.tile for it in board.grounds})]
    return (
        any(
            jump.to.name not in ("twin", "start", "began", "before")
            for jump in every(op.Jump, everything)
        )
        or any(step.manner == "jump" for step in every(op.Step, everything))
        or any(
            lay.how not in ("rotate", "remove") and lay.cells.name != "here"
            for lay in every(op.Lay, everything)
        )
        or bool(every(op.Collect, everything))
    )


def _open_cells(board: Board, cell: int, jumps: list[op.Jump]) -> set[int]:
    """The cells that holes and blocked tiles don't wall off."""
    reached, frontier = {cell}, [cell]
    while frontier:
        here = frontier.pop()
        names = {jump.to.name for jump in jumps + every(op.Jump, board.grounds[here].tile.program)}
        twin = board.twin(here) if "twin" in names else ()
        for other in (
            *board.beside(here),
            *twin,
            *(board.named("start") if "start" in names else ()),
        ):
            ground = board.grounds[other]
            if other not in reached and (
                ground.uncharted or not (ground.hole or ground.tile.blocked)
            ):
                reached.add(other)
                frontier.append(other)
    return reached
