"""What settles the way out of a junction, as the engine has it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from generator.engine.board import Board, Ground
from generator.engine.steering import routes
from generator.model.game import Game
from generator.model.table import Placed

Reason = Literal["sign", "choice", "no sign", "no match"]
"""One exit matches the switch; several do; one has no sign; or all have another sign."""

WAY_IN = 270
"""Close-ups are read from the left."""


class Fork(NamedTuple):
    """A junction as a train finds it."""

    ground: Ground
    switch: int
    exits: list[int]
    reason: Reason


def fork(board: Board, ground: Ground, entry: int, gauges: tuple[int, ...]) -> Fork | None:
    """None where the track doesn't fork, or has no signs to go by."""
    if not (board.driving.switch and ground.signs and len(ground.exits) > 2):
        return None
    switch = gauges[board.gauge_at[board.driving.switch]]
    exits = routes(ground, entry, switch)
    if exits[0] not in ground.signs:
        return Fork(ground, switch, exits, "no sign")
    if ground.signs[exits[0]] != switch:
        return Fork(ground, switch, exits, "no match")
    return Fork(ground, switch, exits, "choice" if len(exits) > 1 else "sign")


def typical_forks(game: Game) -> dict[Reason, Fork]:
    """One for each reason that the game's tiles can give."""
    forks = list(_forks(game))
    found: dict[Reason, Fork] = {}
    for reason in ("sign", "choice", "no sign", "no match"):
        shown = [other.switch for other in found.values()]
        # Plain tiles teach best, and the switch should be seen in more than one position.
        ranked = sorted(
            (each for each in forks if each.reason == reason),
            key=lambda each: (
                each.ground.tile.role != "plain" or bool(each.ground.tile.do),
                each.switch in shown,
                each.exits == [(WAY_IN + 180) % 360],
            ),
        )
        if ranked:
            found[reason] = ranked[0]
    return found


def _forks(game: Game) -> Iterator[Fork]:
    board, switch = Board(game, ()), game.gauge(game.driving.switch)
    if game.driving.network != "rails" or switch is None:
        return
    for tile in game.tiles:
        for entry in tile.exits:
            ground = Ground.of(Placed(tile)).rotated(WAY_IN - entry)
            for value in switch.values:
                if found := fork(board, ground, WAY_IN, (value,) * len(game.gauges)):
                    yield found
