"""A static evaluation of goals, gauges and figures, which the survey of a map leaves out."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.bots.concerns import Clause, at, clauses, clauses_of, place_of
from generator.bots.homing import homing
from generator.bots.priors import COLLECTIBLE, GOAL
from generator.bots.repertoire import Repertoire
from generator.bots.scope import scope_of
from generator.core import operations as op
from generator.core import selectors as sel
from generator.core.rules import Rule
from generator.core.selectors import Cells, Test, conjuncts
from generator.core.traits import every, parts
from generator.engine.board import Board, acts_of
from generator.engine.figures import figures_called
from generator.engine.machine import Cause, Manner
from generator.engine.reading import cells, holds, read
from generator.engine.registers import LOST, OFF_THE_MAP, WON, Field
from generator.engine.sandbox import WORLD_KEYS, Sandbox

_NOBODY = Cause(0)
_FROM_THE_MOVER = {
    "here",
    "ahead",
    "near",
    "around",
    "line",
    "flanks",
    "mirror",
    "twin",
    "steepest",
}
_FOR_GOOD = op.Discard | op.Deliver | op.Put | op.Lay
_STEEPNESS = 1.5
"""The last units of a gauge are dearer than the first."""
_CERTAINTY = 0.8
"""How much of an errand's worth draws the vehicle there. The rest is for carrying it out."""
_MENACE = 0.25, 0.12, 0.05
"""How much of its harm a figure that moves is feared for, at one step's distance, two and three."""


class Lure(NamedTuple):
    cell: int
    within: int
    worth: float | None
    """None if a goal needs the visit."""


class _Errand(NamedTuple):
    """What is done at some place, and may be worth going there for."""

    place: Cells
    known: tuple[Test, ...]
    """Those of its tests that are settled before the vehicle sets out. The rest is hoped for."""
    do: op.Ops
    once: bool
    """What can be had again and again is no reason to linger."""


class Aims(NamedTuple):
    """What holds wherever the vehicle is."""

    cost: float
    lures: tuple[Lure, ...]


class Evaluation:
    def __init__(self, repertoire: Repertoire) -> None:
        self._repertoire, self._game = repertoire, repertoire.game
        self._registers = registers = repertoire.registers
        self._priors, outline = repertoire.transitions.priors, repertoire.game.outline
        self.homing = homing(self._game)
        """A chart weighs these figures, and with them the goals that count them."""
        goals = (test for goal in outline.goals for test in conjuncts(goal.test))
        ids = {figure.id for figure in self.homing}
        self._goals = [test for test in goals if not ids & scope_of(test).names]
        self.wants_collectibles = not any(goal.alone for goal in outline.goals)
        wanted = {level.gauge for level in every(sel.Level, self._goals)}
        self._ranges = {
            gauge.id: len(gauge.values)
            for gauge in self._game.gauges
            if gauge.id in wanted or gauge.id not in repertoire.steered_by
        }
        self._known_goals = list(filter(self._is_known, self._goals))
        own = [card for deck in outline.decks for card in self._game.deck(deck.id)]
        rules = [rule for card in (*outline.always, *own) for rule in card.program.rules]
        lasting = [clause for rule in rules for clause in clauses_of(rule)]
        self._has_stakes = bool(self._goals or self._ranges)
        self._errands = self._errands_among(self._of_pieces())
        self.menaces = list(self._of_figures())

        self._laws = sum(registers.named(key).mask for key in WORLD_KEYS)
        self.mask = self._laws | registers.progress
        """All of a world that `aims` reads."""
        self.mask |= sum(registers.gauges[gauge].mask for gauge in self._ranges)
        self.mask |= sum(registers.named(t).mask for t in repertoire.scope.tallies if _lasts(t))
        errands = self._errands + self._errands_among(lasting)
        tests = [test for errand in errands for test in (errand.place, *errand.known)]
        on_visits = [rule for rule in rules if rule.key == "collect"]
        named = scope_of((*self._goals, *tests, *on_visits)).names - ids
        named |= {errand.place.name for errand in self._errands}
        for name in named:
            self.mask |= sum(
                registers.figures[n].cell.mask for n in figures_called(registers, name)
            )
        self._rest = repertoire.first_round & ~self.mask
        self._clauses: dict[int, tuple[list[_Errand], list[tuple[Clause, float]]]] = {}

    def aims(self, board: Board, world: int) -> Aims:
        world = world & self.mask | self._rest
        table = Sandbox(self._registers, board, world)
        errands, _ = self._in_force(table)
        short, pressure = self._shortfall(table), self._pressure(table)
        lures = list(self._of_goals(table, short))
        for errand in errands:
            lures += self._lures(table, errand, short, pressure)
        return Aims(short + pressure, (*lures, *self._of_visits(table)))

    def menace(self, board: Board, world: int) -> float:
        distances, cost = board.grid.distances[self._registers.vehicle.cell.of(world)], 0.0
        for where, harm in self.menaces:
            cell = where.of(world)
            if cell != OFF_THE_MAP and (steps := distances[cell]) <= len(_MENACE):
                cost += harm * _MENACE[steps and steps - 1]
        return cost

    def _of_pieces(self) -> Iterator[Clause]:
        for card in self._repertoire.designs:
            yield from clauses(card.program.do)
        for piece in (*self._game.tiles, *self._game.outline.figures):
            for event, do in acts_of(piece, "enter").items():
                if event in ("enter", "stop", "leave", "meet"):
                    yield from at(piece.id, do)

    def _errands_among(self, found: Iterable[Clause]) -> list[_Errand]:
        return [
            _Errand(
                place,
                tuple(filter(self._is_known, clause.tests)),
                clause.do,
                any(isinstance(part, _FOR_GOOD) for part in parts(clause.do)),
            )
            for clause in found
            if (place := clause.place) and self._may_pay(clause.do)
        ]

    def _may_pay(self, do: op.Ops) -> bool:
        """To change a count or the map is worth nothing, unless a goal or a gauge is at stake."""
        found = list(parts(do))
        if any(isinstance(part, op.Collect | op.End | op.Discard | op.Flip) for part in found):
            return True
        changes = any(isinstance(part, op.Add | op.Set | _FOR_GOOD) for part in found)
        return changes and (self._has_stakes or self._priors.guess(do) < 0)

    def _of_figures(self) -> Iterator[tuple[Field, float]]:
        """Those that stay put are seen for what they are by the look-ahead."""
        outline = self._game.outline
        programs = [card.program for card in (*self._game.cards(), *outline.always)]
        sent = {operation.figure for operation in every(op.As, programs)}
        for figure in outline.figures:
            acts = acts_of(figure, "meet")
            harm = self._priors.guess(acts.pop("meet", ()))
            if harm > 0 and (acts or figure.id in sent):
                for number in figures_called(self._registers, figure.id):
                    yield self._registers.figures[number].cell, harm

    def _in_force(self, table: Sandbox) -> tuple[list[_Errand], list[tuple[Clause, float]]]:
        """The errands, and what waits for a gauge to reach some level, with its cost."""
        key = table.world & self._laws
        if key not in self._clauses:
            rules: list[Rule] = [law.rule for name in WORLD_KEYS for law in table.laws(name)]
            found = [clause for rule in rules for clause in clauses_of(rule)]
            self._clauses[key] = (
                self._errands + self._errands_among(found),
                [
                    (clause, cost)
                    for clause in found
                    if any(map(self._is_a_level, clause.tests))
                    and (cost := self._priors.guess(clause.do))
                ],
            )
        return self._clauses[key]

    def _is_a_level(self, test: Test) -> bool:
        match test:
            case sel.Within(sel.Level(gauge)):
                return gauge in self._ranges
        return False

    def _is_known(self, test: Test) -> bool:
        scope = scope_of(test)
        return (
            scope.gauges <= self._ranges.keys()
            and all(map(_lasts, scope.tallies))
            and scope.tests <= {sel.Many}
            and all(each.within is None for each in every(Cells, test))
            and not scope.names & _FROM_THE_MOVER
        )

    def _pressure(self, table: Sandbox) -> float:
        """What the rules will do at some level, the more the nearer their gauges are to it."""
        total = 0.0
        for clause, cost in self._in_force(table)[1]:
            for test in clause.tests:
                match test:
                    case sel.Within(sel.Level(gauge) as level) if gauge in self._ranges:
                        gap = test.shortfall(read(table, _NOBODY, level)) / self._ranges[gauge]
                        cost *= max(1 - gap, 0) ** _STEEPNESS
                    case _:
                        cost /= 2
            total += cost
        return total

    def _shortfall(self, table: Sandbox) -> float:
        return sum(self._short_of(table, test) for test in self._known_goals)

    def _short_of(self, table: Sandbox, test: Test) -> float:
        match test:
            case sel.Within(reading):
                unit = COLLECTIBLE if isinstance(reading, sel.Many) else GOAL
                return unit * test.shortfall(read(table, _NOBODY, reading))
            case sel.AllOf(tests):
                return sum(self._short_of(table, each) for each in tests)
            case sel.AnyOf(tests):
                return min(self._short_of(table, each) for each in tests)
        return 0 if holds(table, _NOBODY, test) else GOAL

    def _of_goals(self, table: Sandbox, short: float) -> Iterator[Lure]:
        """To what must be cleared away, and last of all to where the game must end."""
        registers = self._registers
        wanted = table.get(registers.needed) - table.get(registers.collected)
        at_the_end = not short and not (self.wants_collectibles and wanted > 0)
        for test in self._goals:
            match test:
                case sel.Within(sel.Many(Cells(name, None)), None | 0, int()):
                    place = None if holds(table, _NOBODY, test) else Cells(name, 0)
                case _:
                    place = place_of(test) if at_the_end else None
            if place:
                found = cells(table, _NOBODY, Cells(place.name))
                yield from (Lure(cell, place.within or 0, None) for cell in found)

    def _of_visits(self, table: Sandbox) -> Iterator[Lure]:
        """To where a collectible can be taken without the harm that it does anywhere else."""
        for clause in (it for law in table.laws("collect") for it in clauses_of(law.rule)):
            match clause.tests:
                case (sel.Not(test),) if place := place_of(test):
                    if (worth := _CERTAINTY * self._priors.guess(clause.do)) > 0:
                        found = cells(table, _NOBODY, Cells(place.name))
                        yield from (Lure(cell, place.within or 0, worth) for cell in found)

    def _lures(self, table: Sandbox, errand: _Errand, short: float, pressure: float) -> list[Lure]:
        """Try it out at one of its places, and see what it has gained."""
        registers, place = self._registers, errand.place
        found = cells(table, _NOBODY, Cells(place.name))
        if not found or not all(holds(table, _NOBODY, test) for test in errand.known):
            return []
        figures = figures_called(registers, place.name)
        met = next((n for n in figures if table.get(registers.figures[n].cell) == found[0]), None)
        cause = Cause(0, manner=Manner(met=met, cell=found[0]))
        trial = Sandbox(registers, table.board, registers.vehicle.cell.into(table.world, found[0]))
        best = 0.0
        for ending in trial.endings([(cause, task) for task in reversed(errand.do)]):
            after = Sandbox(registers, ending.board, ending.world)
            if (over := registers.over.of(ending.world)) == LOST:
                continue
            if over == WON or self._shortfall(after) < short:
                return [Lure(cell, place.within or 0, None) for cell in found]
            trail = (ending.world & registers.trail) + self._priors.trail(ending.passed)
            harm = self._repertoire.harms[trail]
            harm = harm if errand.once else max(harm, 0)
            best = max(best, pressure - self._pressure(after) - harm)
        return [Lure(cell, place.within or 0, _CERTAINTY * best) for cell in found if best > 0]


def _lasts(tally: sel.Tally) -> bool:
    return tally.name in ("held", "delivered", "collected")
