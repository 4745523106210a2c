"""Which headings a turn, or the track, can leave a vehicle with."""

from generator.engine.board import Board, Ground, Pose
from generator.model.effects import Arc


def headings_after(board: Board, pose: Pose, turn: int | Arc) -> list[int]:
    """More than one is a choice."""
    on_rails = board.driving.network == "rails"
    if isinstance(turn, int):
        return _turn_on_rails(board, pose, turn) if on_rails else [(pose.heading + turn) % 360]
    low, high = sorted((turn.first, turn.last))
    notch = 360 // board.driving.headings
    angles = range(-(-low // notch) * notch, high + 1, notch)
    headings = list(dict.fromkeys((pose.heading + angle) % 360 for angle in angles))
    if on_rails:
        headings = [side for side in headings if side in board.grounds[pose.cell].exits]
    return headings or [pose.heading]


def routes(board: Board, ground: Ground, entry: int, gauges: tuple[int, ...]) -> list[int]:
    """The exits that a train can face once it has come in by the side `entry`.

    An unmarked exit comes first. Failing that, the switch picks among the marked ones.
    """
    onward = [side for side in ground.exits if side != entry]
    if unmarked := [side for side in onward if side not in ground.signs]:
        return unmarked
    switch = gauges[board.gauge_at[board.driving.switch]] if board.driving.switch else None
    picked = [side for side in onward if ground.signs[side] == switch]
    return picked or onward or [(entry + 180) % 360]


def _turn_on_rails(board: Board, pose: Pose, angle: int) -> list[int]:
    ground, angle = board.grounds[pose.cell], angle % 360
    if angle == 0:
        return [pose.heading]
    if angle == 180:
        return routes(board, ground, pose.heading, pose.gauges)
    sides = [
        (pose.heading + way) % 360 for way in ((90, 180, 270) if angle < 180 else (270, 180, 90))
    ]
    return [next((side for side in sides if side in ground.exits), pose.heading)]
