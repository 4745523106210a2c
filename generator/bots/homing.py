"""Figures that the group has to bring home: by steering them, or by towing them there."""

from generator.bots.distances import Survey
from generator.bots.priors import COLLECTIBLE, DAMAGE, FAR
from generator.core.operations import Step
from generator.core.rules import Modify
from generator.core.traits import every
from generator.engine.registers import OFF_THE_MAP, Stance, registers_of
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


class Homeward:
    """On one map. A figure that drives is as far from home as the vehicle would be in its place."""

    def __init__(self, survey: Survey, figures: dict[Figure, bool]) -> None:
        self._survey, board = survey, survey.board
        self._registers = registers = registers_of(board.game)
        switch = registers.gauges.get(board.driving.switch or "")
        self._switch = switch.mask if switch else 0
        self._driven: list[tuple[Stance, int, list[list[int]], dict[int, float]]] = []
        self._towed: list[tuple[Stance, list[list[int]]]] = []
        self._blocking: list[Stance] = []
        self._jam = _JAM * DAMAGE * board.game.rules.collision_damage
        for figure, drives in figures.items():
            homes = [survey.distances(cell) for cell in board.named(figure.home or "")]
            for id, stance in zip(registers.figure_ids, registers.figures, strict=True):
                if id == figure.id and figure.blocks:
                    self._blocking.append(stance)
                if id == figure.id and drives:
                    self._driven.append((stance, stance.mask | self._switch, homes, {}))
                elif id == figure.id:
                    self._towed.append((stance, homes))

    def cost(self, world: int, pose: int, nearest: float | None) -> float:
        """With the vehicle's own way. That is `nearest`, unless it has a figure to see to."""
        cost = self._jam * self._jams(world) if self._blocking else 0.0
        for stance, mask, homes, known in self._driven:
            if (own := known.get(world & mask)) is None:
                own = known[world & mask] = self._driving(world, stance, homes)
            cost += own
        ways = list[list[int]]()
        for stance, homes in self._towed:
            if (cell := stance.cell.of(world)) == self._registers.vehicle.cell.of(world):
                cost, nearest = cost + _LEG, None
                ways += homes
            elif cell != OFF_THE_MAP:
                cost += 2 * _LEG
                ways.append(self._survey.distances(cell))
        if not ways:
            return cost + (nearest or 0)
        return cost + min(FAR if nearest is None else nearest, *[way[pose] for way in ways])

    def _jams(self, world: int) -> int:
        neighbours = self._survey.board.neighbours
        pieces = {it.cell.of(world): it for it in (self._registers.vehicle, *self._blocking)}
        pieces.pop(OFF_THE_MAP, None)
        ahead = (neighbours[cell].get(it.heading.of(world)) for cell, it in pieces.items())
        return sum(cell in pieces and not wraps for cell, wraps in filter(None, ahead))

    def _driving(self, world: int, stance: Stance, homes: list[list[int]]) -> float:
        if (cell := stance.cell.of(world)) == OFF_THE_MAP:
            return 0
        survey, vehicle = self._survey, self._registers.vehicle
        at_rest = survey.fans.repertoire.first_round & ~(vehicle.mask | self._switch)
        stands = vehicle.cell.bits(cell) | vehicle.heading.bits(stance.heading.of(world))
        pose = survey.pose(at_rest | stands | world & self._switch)
        return _LEG + min([home[pose] for home in homes], default=FAR) + survey.risks[pose]
