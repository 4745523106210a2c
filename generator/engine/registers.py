"""The numbers of a game, packed into one integer: the *world*, as one crew sees it.

A world is copied, compared and used as a key in constant time, and a mask says exactly which part
of it something has read or written. The map is not in it: that is a Board.
"""

import sys
from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from generator.core.selectors import Tally
from generator.engine.board import Pose
from generator.model.driving import Gauge
from generator.model.game import Game

OFF_THE_MAP = -1
ROUND_OVER, WON, LOST = 1, 2, 3
"""What `over` can be, besides 0."""


@dataclass(frozen=True, slots=True, eq=False)
class Field:
    shift: int
    mask: int
    low: int = 0
    """The value that is stored as 0."""
    shared: bool = False
    """It is the same for every crew."""

    def of(self, world: int) -> int:
        return ((world & self.mask) >> self.shift) + self.low

    def bits(self, value: int) -> int:
        bits = value - self.low << self.shift
        return bits if bits < self.mask else self.mask

    def into(self, world: int, value: int) -> int:
        return world & ~self.mask | self.bits(value)


class Stance(NamedTuple):
    """Where something stands, and which way it faces."""

    cell: Field
    heading: Field

    @property
    def mask(self) -> int:
        return self.cell.mask | self.heading.mask


class Registers:
    def __init__(self, gauges: tuple[Gauge, ...], cells: int, figures: tuple[str, ...]) -> None:
        self._width, self._lock = 0, Lock()
        self._named: dict[Hashable, Field] = {}
        self._poses: dict[int, Pose] = {}

        # The trail: counts that only grow in a round, so a row's trail is the sum of its cards'.
        self.damage, self.repairs = self._next(12), self._next(12)
        self.burden, self.boon = self._next(16), self._next(16)
        """For bots: what they make of the operations that a look-ahead passes over."""
        self.time_lost, self.time_won, self.cover = self._next(10), self._next(10), self._next(10)
        """For bots too."""
        self.health = self.damage.mask | self.repairs.mask
        self.costs = (1 << self._width) - 1
        self.off_road, self.moves, self.turns = self._next(12), self._next(12), self._next(12)
        self.collectibles = self._next(8)
        self.entered = tuple(self._next(6) for _ in range(cells))
        self.path = sum(field.mask for field in (self.moves, self.turns, *self.entered))
        self._next(12)  # So that a sum that is too large can't spill into the pose.
        self._next(-self._width % sys.hash_info.modulus.bit_length())
        # Python hashes a number modulo that, so the pose now comes first in a dictionary's search.
        self.trail = (1 << self._width) - 1

        self.vehicle = self._stance()
        self.gauges = {gauge.id: self._next(5, gauge.min, gauge.shared) for gauge in gauges}
        self.pose_mask = self.vehicle.mask | sum(field.mask for field in self.gauges.values())
        self.collected, self.needed = self._next(8), self._next(8)
        self.progress = self.collected.mask | self.needed.mask
        self.figure_ids = figures
        self.figures = tuple(self._stance(OFF_THE_MAP, shared=True) for _ in figures)
        self.figure_cells = sum(figure.cell.mask for figure in self.figures)
        self.lasting = (1 << self._width) - 1 & ~self.trail
        """All else starts again each round."""

        self.arrived, self.over = self._next(2), self._next(2)
        self.began, self.before = self._stance(), self._stance()
        self.row_length, self.slot = self._next(4), self._next(4)
        self._named |= {
            Tally("damage"): self.damage, Tally("repairs"): self.repairs,
            Tally("off-road"): self.off_road, Tally("moves"): self.moves,
            Tally("turns"): self.turns, Tally("collectibles"): self.collectibles,
            Tally("collected"): self.collected,
        }  # fmt: skip

    def named(self, name: Tally | str) -> Field:
        """A tally's field, or that of the laws with this key. Content may name any number."""
        if (field := self._named.get(name)) is None:
            with self._lock:
                field = self._named.setdefault(name, self._next(24))
        return field

    def pose(self, world: int) -> Pose:
        key = world & self.pose_mask
        if (pose := self._poses.get(key)) is None:
            gauges = tuple(field.of(world) for field in self.gauges.values())
            pose = Pose(self.vehicle.cell.of(world), self.vehicle.heading.of(world), gauges)
            if len(self._poses) < _MOST_POSES:
                self._poses[key] = pose
        return pose

    def posed(self, world: int, pose: Pose) -> int:
        fields = *self.vehicle, *self.gauges.values()
        values = pose.cell, pose.heading, *pose.gauges
        return world & ~self.pose_mask | sum(map(Field.bits, fields, values))

    def copied(self, world: int, to: Stance) -> int:
        """With the vehicle's cell and heading written to another stance too."""
        (cell, heading), shift = self.vehicle, to.cell.shift - self.vehicle.cell.shift
        return (
            world & ~(to.cell.mask | to.heading.mask)
            | (world & (cell.mask | heading.mask)) << shift
        )

    def _stance(self, low: int = 0, shared: bool = False) -> Stance:
        return Stance(self._next(8, low, shared), self._next(9, 0, shared))

    def _next(self, bits: int, low: int = 0, shared: bool = False) -> Field:
        shift, self._width = self._width, self._width + bits
        return Field(shift, (1 << bits) - 1 << shift, low, shared)


_MOST_POSES = 50_000
_registers = lru_cache(maxsize=32)(Registers)


def registers_of(game: Game) -> Registers:
    """Games that differ only in their cards have the same."""
    figures = tuple(figure.id for figure in game.each_figure)
    return _registers(game.gauges, game.rules.rows * game.rules.columns, figures)
