"""What one step of a motion does. Play, look-ahead and dealing all move by this code."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from generator.engine.board import COMPASS, Board, Ground, Pose, axes
from generator.engine.steering import headings_after, routes
from generator.model.effects import Motion, Move, Set, Shift, Turn, Warp

Harm = Literal[
    "edge", "wrap", "heading", "blocked", "height", "track", "hole", "strain", "off-road",
    "collision", "card",
]  # fmt: skip
"""Why damage is taken."""

_RELATIVE = {"ahead": 0, "left": -90, "right": 90}


class Stride(NamedTuple):
    """What is left of a move."""

    tiles: int
    toward: str | int
    """A word, or a heading that was fixed as the move began."""
    any_height: bool


class Step(NamedTuple):
    pose: Pose
    harm: Harm | None = None
    damage: int = 0
    entered: bool = False
    arrived: bool = False
    """It entered a collectible in the way that a visit asks for."""
    off_road: bool = False
    rest: Stride | None = None


def steps(board: Board, pose: Pose, motion: Motion | Stride) -> list[Step]:
    """The ways that the motion's next step can go. More than one is a choice."""
    match motion:
        case Stride():
            return _stride(board, pose, motion)
        case Move():
            return _stride(board, pose, _stride_of(board, pose, motion))
        case Turn():
            headings = headings_after(board, pose, motion.turn)
            return [Step(Pose(pose.cell, heading, pose.gauges)) for heading in headings]
        case Shift():
            value = pose.gauges[board.gauge_at[motion.shift]] + motion.by
            return [_set_gauge(board, pose, motion.shift, value)]
        case Set():
            return [_set_gauge(board, pose, motion.set, int(motion.to))]
        case Warp():
            return _warp(board, pose, motion)


def _stride_of(board: Board, pose: Pose, move: Move) -> Stride:
    tiles = move.move
    if isinstance(tiles, str):
        sign = -1 if tiles.startswith("-") else 1
        tiles = sign * pose.gauges[board.gauge_at[tiles.removeprefix("-")]]
    toward: str | int = move.toward
    if toward == "arrow":
        arrow = board.grounds[pose.cell].arrow
        toward = "ahead" if arrow is None else arrow
    elif move.toward in board.gauge_at:
        toward = pose.gauges[board.gauge_at[move.toward]] * 90
    return Stride(tiles, toward, move.any_height)


def _stride(board: Board, pose: Pose, stride: Stride) -> list[Step]:
    if stride.tiles == 0:
        return [Step(pose)]
    left = stride.tiles - (1 if stride.tiles > 0 else -1)
    rest = Stride(left, stride.toward, stride.any_height) if left else None
    if board.driving.network == "rails":
        return list(_roll(board, pose, stride, rest))
    found = [_enter(board, pose, side, stride, rest) for side in _sides(board, pose, stride)]
    return found if len(found) == 1 else list(dict.fromkeys(found)) or [Step(pose)]


def _sides(board: Board, pose: Pose, stride: Stride) -> tuple[int, ...]:
    toward, back = stride.toward, 180 if stride.tiles < 0 else 0
    if isinstance(toward, int):
        return axes(toward + back)
    if toward in _RELATIVE:
        return axes(pose.heading + _RELATIVE[toward] + back)
    if toward == "any":
        return COMPASS
    sides = board.toward_nearest(pose.cell)
    return tuple([(side + back) % 360 for side in sides]) if back else sides


def _roll(board: Board, pose: Pose, stride: Stride, rest: Stride | None) -> Iterator[Step]:
    """Going forward, a train turns to face its next exit. Backing up, it faces where it was."""
    if stride.tiles > 0 or stride.toward == "any":
        step = _enter(board, pose, pose.heading, stride, rest)
        yield from _facing_onward(board, step) if step.entered else [step]
    if stride.tiles < 0 or stride.toward == "any":
        for side in routes(board, board.grounds[pose.cell], pose.heading, pose.gauges):
            step = _enter(board, pose, side, stride, rest)
            backed = step.pose._replace(heading=(side + 180) % 360)
            yield step._replace(pose=backed) if step.entered else step


def _facing_onward(board: Board, step: Step) -> list[Step]:
    cell, heading, gauges = step.pose
    exits = routes(board, board.grounds[cell], (heading + 180) % 360, gauges)
    return [Step(Pose(cell, side, gauges), *step[1:]) for side in exits]


def _enter(board: Board, pose: Pose, side: int, stride: Stride, rest: Stride | None) -> Step:
    """Cross one side of the tile. A blocked step ends the move."""
    driving = board.driving
    cell, wraps = board.neighbours[pose.cell][side]
    if wraps and driving.edge == "wall":
        return Step(pose, "edge", driving.edge_damage)
    ground = board.grounds[cell]
    if ground.hole:
        return Step(pose, "hole", board.game.rules.hole_damage)
    joined = driving.network == "none" or board.is_joined(pose.cell, side)
    clearance = None
    if driving.altitude:
        clearance = pose.gauges[board.gauge_at[driving.altitude]] - ground.tile.height
    if not joined and driving.network == "rails":
        return Step(pose, "track", driving.crash_damage)
    if obstacle := _obstacle(ground, pose.heading, None if stride.any_height else clearance):
        return Step(pose, obstacle, driving.crash_damage)
    return Step(
        Pose(cell, pose.heading, pose.gauges),
        "wrap" if wraps else None,
        driving.edge_damage if wraps else 0,
        True,
        ground.collectible and joined and not clearance,
        not joined,
        rest,
    )


def _obstacle(ground: Ground, heading: int, clearance: int | None) -> Harm | None:
    if ground.tile.blocked:
        return "blocked"
    if ground.collectible and ground.arrow not in (None, heading):
        return "heading"
    if clearance is not None and clearance < (0 if ground.collectible else 1):
        return "height"
    return None


def _set_gauge(board: Board, pose: Pose, gauge_id: str, wanted: int) -> Step:
    place = board.gauge_at[gauge_id]
    gauge = board.game.gauges[place]
    if gauge.kind == "scale":
        value = min(max(wanted, gauge.min), gauge.max)
    else:
        value = wanted = gauge.min + (wanted - gauge.min) % len(gauge.values)
    after = Pose(pose.cell, pose.heading, (*pose.gauges[:place], value, *pose.gauges[place + 1 :]))
    return Step(after, "strain", gauge.strain) if value != wanted and gauge.strain else Step(after)


def _warp(board: Board, pose: Pose, warp: Warp) -> list[Step]:
    cell = board.warp_target(pose.cell, warp.warp)
    if cell == pose.cell:
        return [Step(pose)]
    step = Step(pose._replace(cell=cell), entered=True)
    return _facing_onward(board, step) if board.driving.network == "rails" else [step]
