"""A map that grows: the chart pile, and laying its tiles."""

from collections.abc import Iterable

from generator.chance import Chance
from generator.core import operations as op
from generator.engine.board import Ground
from generator.engine.machine import Cause, at_table
from generator.engine.reading import cells, mover
from generator.engine.state import State
from generator.model.game import Game
from generator.model.table import Placed


def chart_pile(game: Game, tiles: Iterable[Placed], chance: Chance) -> tuple[Placed, ...]:
    """Top first: a shuffled stack for each collectible, and under them the other tiles.

    The tiles that are on every map are among the stacks, as far as there is room.
    """
    tiles = chance.shuffled(tiles, _label)
    goals = [placed for placed in tiles if placed.tile.role == "collectible"]
    plain = [placed for placed in tiles if placed.tile.role != "collectible"]
    plain.sort(key=lambda placed: placed.copy > placed.tile.on_map)
    room = len(goals) * game.rules.uncharted
    upper = chance.stream("upper").shuffled(plain[:room], _label)
    stacks = (
        chance.stream("stack", number).shuffled([goal, *upper[number :: len(goals)]], _label)
        for number, goal in enumerate(goals)
    )
    return *(placed for stack in stacks for placed in stack), *plain[room:]


def _label(placed: Placed) -> str:
    return f"{placed.tile.id}/{placed.copy}"


@at_table
def chart(task: op.Chart, state: State, cause: Cause) -> None:
    here = state.get(mover(state, cause).cell)
    for cell in cells(state, cause, task.cells):
        if state.ground(cell).uncharted and state.unlaid:
            top, state.unlaid = state.unlaid[0], state.unlaid[1:]
            away = state.board.grid.sides_toward(here, [cell])[0]
            state.lay(cell, Ground.of(top._replace(rotation=away)))
            state.note(cause, "lay", amount=cell, detail="chart", other=top.tile)
            for crew in state.crews:
                crew.may_be_cut_off |= top.tile.blocked or top.tile.role == "collectible"
