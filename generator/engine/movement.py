"""The ways that a step or a jump can go. More than one is a choice."""

from collections.abc import Iterator

from generator.core import operations as op
from generator.core.operations import Harm
from generator.engine.board import Board, Ground
from generator.engine.choices import Landing, Stride
from generator.engine.figures import figure_of
from generator.engine.grid import COMPASS, axes
from generator.engine.machine import Cause, Machine, in_world
from generator.engine.reading import cells, holds, mover, read, sides_toward
from generator.engine.registers import OFF_THE_MAP
from generator.engine.steering import is_driven, is_in_the_way, on_rails, routes_now

_RELATIVE = {"ahead": 0, "left": -90, "right": 90}
_COMPASS = dict(zip(("north", "east", "south", "west"), COMPASS, strict=True))


@in_world
def set_out(task: op.Step, machine: Machine, cause: Cause) -> None:
    """A move's length, and a direction that is not its own, are fixed as it begins."""
    tiles = task.tiles if isinstance(task.tiles, int) else read(machine, cause, task.tiles)
    if not tiles:
        return
    if task.manner == "glide":
        rules = machine.board.game.rules
        tiles *= rules.rows + rules.columns
    toward, gauges = task.toward, machine.registers.gauges
    if toward == "arrow":
        arrow = machine.ground(machine.get(mover(machine, cause).cell)).arrow
        toward = "ahead" if arrow is None else arrow
    elif isinstance(toward, str) and toward in gauges:
        toward = machine.get(gauges[toward]) * 90
    elif toward == "onward":
        toward = "ahead" if cause.manner.side is None else cause.manner.side
        behind = (machine.get(mover(machine, cause).heading) + 180) % 360
        if toward == behind and on_rails(machine, cause):
            tiles = -tiles
    elif isinstance(toward, str):
        toward = _COMPASS.get(toward, toward)
    tiles = -tiles if cause.manner.inverted else tiles
    machine.then(cause, Stride(tiles, toward, task.any_height, task.manner))


@in_world
def stride(task: Stride, machine: Machine, cause: Cause) -> None:
    cell = machine.get(mover(machine, cause).cell)
    if cell == OFF_THE_MAP:
        return
    if on_rails(machine, cause):
        found = list(_roll(machine, cause, cell, task))
    else:
        sides = _sides(machine, cause, cell, task)
        found = [_enter(machine, cause, cell, side, task) for side in sides]
        found = found if len(found) == 1 else list(dict.fromkeys(found))
    if task.manner == "glide" or not is_driven(machine, cause):
        found = [landing for landing in found if not (landing.harm or landing.off_road)]
    machine.ask(cause, "step", found)


def _sides(machine: Machine, cause: Cause, cell: int, move: Stride) -> tuple[int, ...]:
    toward, back = move.toward, 180 if move.tiles < 0 else 0
    if isinstance(toward, int):
        return axes(toward + back)
    if toward in _RELATIVE:
        return axes(machine.get(mover(machine, cause).heading) + _RELATIVE[toward] + back)
    if toward == "any":
        return COMPASS
    sides = sides_toward(machine, cause, toward, cell)
    return tuple([(side + back) % 360 for side in sides]) if back else sides


def _roll(machine: Machine, cause: Cause, cell: int, move: Stride) -> Iterator[Landing]:
    """Going forward, a train turns to face its next exit. Backing up, it faces where it was."""
    heading = machine.get(mover(machine, cause).heading)
    move = move._replace(manner="walk") if move.manner == "jump" else move
    if move.tiles > 0 or move.toward == "any":
        yield from _facing_onward(machine, _enter(machine, cause, cell, heading, move), heading)
    if move.tiles < 0 or move.toward == "any":
        for side in routes_now(machine, cell, heading):
            landing = _enter(machine, cause, cell, side, move)
            yield landing if landing.cell is None else landing._replace(heading=(side + 180) % 360)


def _facing_onward(machine: Machine, landing: Landing, heading: int) -> list[Landing]:
    if landing.cell is None:
        return [landing]
    exits = routes_now(machine, landing.cell, (heading + 180) % 360)
    return [Landing(landing.cell, side, *landing[2:]) for side in exits]


def _enter(machine: Machine, cause: Cause, source: int, side: int, move: Stride) -> Landing:
    """Cross one side of the tile. A blocked step ends the move."""
    board, driving, jumps = machine.board, machine.board.driving, move.manner == "jump"
    cell, wraps = source, False
    for _ in range(abs(move.tiles) if jumps else 1):
        cell, over_the_edge = board.neighbours[cell][side]
        wraps |= over_the_edge
    driven = is_driven(machine, cause)
    if wraps and not (driven and driving.edge == "wrap"):
        return Landing(harm="edge", damage=driving.edge_damage)
    ground = machine.ground(cell)
    if ground.hole:
        return Landing(harm="hole", damage=board.game.rules.hole_damage)
    rest = _rest(move, side, ground)
    if not driven:
        assert cause.manner.figure is not None
        if ground.tile.blocked and figure_of(machine, cause.manner.figure).moves != "flying":
            return Landing(harm="blocked")
        return Landing(cell, side, side=side, rest=rest)
    joined = jumps or driving.network == "none" or machine.survey(Board.is_joined, source, side)
    if not joined and driving.network == "rails":
        return Landing(harm="track", damage=driving.crash_damage)
    clearance = None
    if driving.altitude:
        clearance = machine.get(machine.registers.gauges[driving.altitude]) - ground.tile.height
    if obstacle := _obstacle(machine, cause, ground, None if move.any_height else clearance):
        return Landing(harm=obstacle, damage=driving.crash_damage)
    if machine.registers.figures and is_in_the_way(machine, cause, cell):
        return Landing(harm="collision", damage=board.game.rules.collision_damage)
    chain = cause.manner.tiles
    return Landing(
        cell,
        None,
        "wrap" if wraps else None,
        driving.edge_damage if wraps else 0,
        ground.collectible and joined and not clearance,
        not joined,
        side,
        not chain or (move.manner == "slide" and chain < len(board.grounds)),
        rest,
    )


def _rest(move: Stride, side: int, ground: Ground) -> Stride | None:
    if abs(move.tiles) == 1 or move.manner == "jump":
        return None
    left = move.tiles - (1 if move.tiles > 0 else -1)
    if move.manner != "glide":
        return Stride(left, *move[1:])
    # A glide goes on straight, whatever choice it began with.
    return None if ground.collectible else Stride(abs(left), side, *move[2:])


def _obstacle(machine: Machine, cause: Cause, ground: Ground, clearance: int | None) -> Harm | None:
    if ground.tile.blocked or (ground.gate and not holds(machine, cause, ground.gate)):
        return "blocked"
    faces = ground.arrow if ground.collectible else None
    if faces is not None and faces != machine.get(mover(machine, cause).heading):
        return "heading"
    if clearance is not None and clearance < (0 if ground.collectible else 1):
        return "height"
    return None


@in_world
def jump(task: op.Jump, machine: Machine, cause: Cause) -> None:
    stance, name = mover(machine, cause), task.to.name
    here, found = machine.get(stance.cell), cells(machine, cause, task.to)
    if name in ("began", "before"):
        heading = machine.get(getattr(machine.registers, name).heading)
        for cell in found:
            if cell == here or not machine.ground(cell).hole:
                machine.then(cause, Landing(None if cell == here else cell, heading))
        return
    if name not in ("twin", "start", "collectible", "vehicle"):
        found = machine.survey(Board.among, found, "open")
    landings = [Landing(cell, arrived=name == "collectible") for cell in found if cell != here]
    if on_rails(machine, cause):
        heading = machine.get(stance.heading)
        landings = [way for each in landings for way in _facing_onward(machine, each, heading)]
    machine.ask(cause, "step", landings)
