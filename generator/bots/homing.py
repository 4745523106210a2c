"""Figures that the group has to bring home: by steering them, or by towing them there."""

from math import inf
from typing import NamedTuple

from generator.bots.distances import Survey
from generator.bots.priors import COLLECTIBLE, DAMAGE, FAR
from generator.core.operations import Step
from generator.core.rules import Modify
from generator.core.traits import every
from generator.engine.registers import OFF_THE_MAP, Field, Stance, registers_of
from generator.model.game import Game
from generator.model.standing import Figure

_LEG = COLLECTIBLE / 2
"""Fetching a figure is one, and bringing it home another."""
_JAM = 0.6
"""How much of a collision a piece is feared for that points at another, one step away."""


def homing(game: Game) -> dict[Figure, bool]:
    """Those that have a home and can get there, each with whether it drives there by itself."""
    programs = [card.program for card in (*game.cards(), *game.outline.always)]
    towed = {rule.value for rule in every(Modify, programs) if rule.key == "tow"}
    found = {}
    for figure in (figure for figure in game.figures if figure.home):
        drives = figure.moves == "driving" and bool(every(Step, game.orders_for(figure)))
        if drives or towed & {"all", figure.moves, figure.id}:
            found[figure] = drives
    return found


class _Share(NamedTuple):
    """What one piece adds, where it stands."""

    cost: float
    blocks: int = 0
    """The bit of its cell, if it is in the way of others."""
    faces: int = 0
    """The bit of the cell ahead of it, likewise."""


class Homeward:
    """On one map. A figure that drives is as far from home as the vehicle would be in its place."""

    def __init__(self, survey: Survey, figures: dict[Figure, bool]) -> None:
        self._survey, game = survey, survey.board.game
        self._registers = registers = registers_of(game)
        switch = registers.gauges.get(game.driving.switch or "")
        self._switch = switch.mask if switch else 0
        self._jam = _JAM * DAMAGE * game.rules.collision_damage
        self._pieces: list[tuple[int, dict[int, _Share], Stance, Figure | None]] = []
        self._towed: list[tuple[Field, list[list[int]]]] = []
        self._driven = {figure for figure, drives in figures.items() if drives}
        self._homes = {
            figure: [survey.distances(cell) for cell in survey.board.named(figure.home or "")]
            for figure in figures
        }
        for figure, stance in zip(game.each_figure, registers.figures, strict=True):
            if figure in self._driven or (figure in figures and figure.blocks):
                self._pieces.append((stance.mask | self._switch, {}, stance, figure))
            if figure in figures and figure not in self._driven:
                self._towed.append((stance.cell, self._homes[figure]))
        if any(figure.blocks for figure in figures):
            self._pieces.append((registers.vehicle.mask, {}, registers.vehicle, None))

    def cost(self, world: int, pose: int, nearest: float) -> float:
        """With the vehicle's own way. That is `nearest`, unless it has a figure to see to."""
        cost, blocked, faced = 0.0, 0, 0
        for mask, known, stance, figure in self._pieces:
            if (share := known.get(world & mask)) is None:
                share = known[world & mask] = self._share(world, stance, figure)
            own, blocks, faces = share
            cost += own
            blocked |= blocks
            faced |= faces
        if faced & blocked:
            cost += self._jam * (faced & blocked).bit_count()
        if self._towed:
            return cost + self._towing(world, pose, nearest)
        return cost if nearest == inf else cost + nearest

    def _towing(self, world: int, pose: int, nearest: float) -> float:
        here, cost, least = self._registers.vehicle.cell.of(world), 0.0, inf
        for where, homes in self._towed:
            if (cell := where.of(world)) == here:
                cost, nearest = cost + _LEG, inf
                least = min([least, *[home[pose] for home in homes]])
            elif cell != OFF_THE_MAP:
                cost += 2 * _LEG
                if (distance := self._survey.distances(cell)[pose]) < least:
                    least = distance
        least = min(least, nearest)
        return cost if least == inf else cost + least

    def _share(self, world: int, stance: Stance, figure: Figure | None) -> _Share:
        cell, heading = stance.cell.of(world), stance.heading.of(world)
        if cell == OFF_THE_MAP:
            return _Share(0)
        cost = self._driving(world, cell, heading, figure) if figure in self._driven else 0.0
        if figure and not figure.blocks:
            return _Share(cost)
        ahead, wraps = self._survey.board.neighbours[cell].get(heading, (cell, True))
        return _Share(cost, 1 << cell, 0 if wraps else 1 << ahead)

    def _driving(self, world: int, cell: int, heading: int, figure: Figure) -> float:
        survey, vehicle = self._survey, self._registers.vehicle
        at_rest = survey.fans.repertoire.first_round & ~(vehicle.mask | self._switch)
        stands = vehicle.cell.bits(cell) | vehicle.heading.bits(heading)
        pose = survey.pose(at_rest | stands | world & self._switch)
        nearest = min([home[pose] for home in self._homes[figure]], default=FAR)
        return _LEG + nearest + survey.risks[pose]
