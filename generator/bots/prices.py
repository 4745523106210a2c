"""What a round's trail costs a crew, as things stand."""

from collections.abc import Hashable

from generator.bots.priors import CARD, DAMAGE, WRECK
from generator.bots.transitions import Answers, Move, Transitions
from generator.core.selectors import Entered
from generator.core.traits import every
from generator.engine.machine import Cause
from generator.engine.reading import entries
from generator.engine.registers import LOST
from generator.engine.sandbox import Sandbox
from generator.engine.view import View

_ROUNDS_FOR_A_COLLECTIBLE = 2.5


class Prices(dict[int, float]):
    """Looked up as `prices[trail & prices.mask]`."""

    def __init__(
        self, view: View, transitions: Transitions, verdict: Move | None, laws: int, key: Hashable
    ) -> None:
        """The `verdict` is what the laws that judge the trail will do as the round ends."""
        self.key, self._crew, self._registers = key, view.crew, view.registers
        crew, registers, rival = view.crew, view.registers, view.rival
        shields = sum(law.rule.value for law in view.holding("shield"))
        self._cover = max(shields - crew.shielded, 0)
        wanted = registers.needed.of(crew.world) - registers.collected.of(crew.world)
        self._rounds = _ROUNDS_FOR_A_COLLECTIBLE * wanted if view.is_timed else 0
        self.path = 0
        """The part of the way so far that matters."""
        self._verdict, self._zone, self._collision = verdict, 0, 0.0
        if verdict:
            self._results, self._answers = transitions.results, Answers(transitions, view.board)
            self._world = _context(view, verdict) | laws
            self.path = verdict.scope.mask(registers) & registers.trail & ~registers.health
            if Entered in verdict.scope.tests:
                self.path &= ~sum(field.mask for field in registers.entered)
                sandbox = Sandbox(registers, view.board, self._world)
                for test in every(Entered, [task for _, task in verdict.tasks]):
                    self.path |= entries(sandbox, Cause(0), test.cells)
        if rival:
            # A collision hurts both, and the other vehicle may well have moved on.
            damage = view.board.game.rules.collision_damage
            wins = rival.health <= damage < crew.health
            self._zone = registers.entered[registers.vehicle.cell.of(rival.world)].mask
            self._collision = (-WRECK if wins else self.damage(damage)) / 2
        self.judges_the_path = bool(self.path & ~registers.off_road.mask or rival)
        self.mask = registers.costs | self.path | self._zone

    @staticmethod
    def key_of(view: View, verdict: Move | None) -> Hashable:
        """All that they depend on, besides the laws."""
        crew, rival, where = view.crew, view.rival, view.registers.vehicle.cell.mask
        return (
            crew.health,
            crew.shielded,
            crew.time,
            view.board,
            verdict and _context(view, verdict),
            rival and (rival.world & where, rival.health),
        )

    def __missing__(self, trail: int) -> float:
        if self._verdict:
            over = self._registers.over
            results = self._results(self._answers, self._world + trail, self._verdict)
            cost = min(
                self._of(trail + r.trail) + WRECK * (over.of(r.after(0)) == LOST) for r in results
            )
        else:
            cost = self._of(trail)
        self[trail] = cost
        return cost

    def _of(self, trail: int) -> float:
        registers = self._registers
        damage = max(registers.damage.of(trail) - self._cover - registers.cover.of(trail), 0)
        cost = self.damage(damage - registers.repairs.of(trail))
        if time := registers.time_lost.of(trail) - registers.time_won.of(trail):
            cost += self.time(time)
        if trail & self._zone:
            cost += self._collision
        return cost + registers.burden.of(trail) - registers.boon.of(trail)

    def damage(self, amount: int) -> float:
        """Each health card is dearer than the one before. A negative amount is a repair."""
        crew = self._crew
        if amount < 0:
            mended = range(1, min(-amount, crew.damage) + 1)
            return -sum(_health_card(crew.health + more) for more in mended)
        return sum(_health_card(crew.health - lost) for lost in range(min(amount, crew.health)))

    def time(self, cards: int) -> float:
        """Of losing so many time cards: the less slack, the dearer."""
        left = max(self._crew.time - cards / 2, 0.5)
        return cards * min(2 * CARD * (self._rounds / left) ** 2, WRECK / 2)


def _context(view: View, verdict: Move) -> int:
    """What the verdict reads, less the path."""
    registers, scope = view.registers, verdict.scope
    mask = scope.mask(registers) & (~registers.trail | registers.health)
    return view.crew.world & mask | view.posted(scope.tallies)


def _health_card(left: int) -> float:
    return WRECK if left == 1 else DAMAGE * (0.6 + 2 / left)
