"""What the laws in force make of a round. They seldom change, so this is kept until they do."""

from functools import lru_cache

from generator.bots.prices import Prices
from generator.bots.repertoire import Reading, Repertoire, Turn
from generator.bots.scope import Scope, scope_of
from generator.bots.transitions import Move
from generator.core import operations as op
from generator.core.rules import On
from generator.core.selectors import Entered, InSlots
from generator.core.traits import every, kinds, travels
from generator.engine.machine import Cause, Law
from generator.engine.rounds import CLOSING
from generator.engine.sandbox import BETWEEN_ROUNDS, WORLD_KEYS, with_laws
from generator.engine.triggers import SETTLE, Fire
from generator.engine.view import View
from generator.model.game import DECKS

_CLOSING = [fire.event for fire in CLOSING]
_NOBODY = Cause(0)


class Terms:
    def __init__(self, view: View, repertoire: Repertoire) -> None:
        self.repertoire, registers = repertoire, repertoire.registers
        self._laws = laws = view.crew.laws
        followed = [law for law in laws if _is_in_the_world(law)]
        closing = [
            law.rule for law in laws if law.rule.key in _CLOSING and not _is_in_the_world(law)
        ]
        closing.sort(key=lambda rule: (_CLOSING.index(rule.key), rule.rank))
        moving = [rule for rule in closing if not _judges_the_trail(rule)]
        self.verdict = self._move(
            [rule for rule in closing if _judges_the_trail(rule)], "appraisal"
        )
        """Of the closing rules that look only at the trail."""
        self.closing = [
            move for move in (self._move(moving, "aside"), self._turn_of_round(followed)) if move
        ]
        """What the others will do as the round ends."""

        rules = [*(law.rule for law in followed), *moving]
        self.scope = Scope.union([repertoire.scope, *map(scope_of, rules)])
        self.kept = repertoire.kept | self.scope.mask(registers)
        self.laws = with_laws(registers, followed)
        self._tested = [law.rule.key for law in laws if law.rule.test and law not in followed]
        self._holding = [view.holding(key) for key in self._tested]
        self._rows: dict[int, list[tuple[int, Reading]]] = {}
        self._turns: dict[int, dict[int, Turn]] = {}
        self._prices: Prices | None = None

    def hold(self, view: View) -> bool:
        if view.crew.laws is not self._laws:
            return False
        return not self._tested or self._holding == [view.holding(key) for key in self._tested]

    def world(self, view: View, also: Scope | None = None) -> int:
        """As much of it as the deck, the laws and whatever else can tell."""
        world, registers = view.crew.world, view.registers
        bits = world & self.kept | self.laws
        if self.scope.tallies:
            bits |= view.posted(self.scope.tallies)
        if also:
            bits |= world & also.mask(registers) | view.posted(also.tallies)
        if InSlots in self.scope.tests or (also and InSlots in also.tests):
            bits |= registers.row_length.bits(len(view.row))
        return bits

    def prices(self, view: View) -> Prices:
        verdict = None if view.phase == "closing" else self.verdict
        key = Prices.key_of(view, verdict)
        if self._prices is None or self._prices.key != key:
            self._prices = Prices(view, self.repertoire.transitions, verdict, self.laws, key)
        return self._prices

    def slots(self, view: View, length: int) -> list[tuple[int, Reading]]:
        """A row's slots in the order that they are carried out, each with its reading."""
        if length not in self._rows:
            watched = "instruction" in self.scope.events
            self._turns[length] = turns = {
                slot: Turn(slot, 0 if skipped else 1 + twice, False, watched)
                for slot, skipped, twice in view.course(length)
            }
            self._rows[length] = [(slot, self.repertoire.reading(turns[slot])) for slot in turns]
        return self._rows[length]

    def marked(self, slot: int, length: int, marks: frozenset[str]) -> Reading:
        """Of a row whose `slots` were asked for."""
        turn = self._turns[length][slot]
        times = 0 if "cancel" in marks or not turn.times else 2 if "double" in marks else turn.times
        return self.repertoire.reading(turn._replace(times=times, inverted="invert" in marks))

    def _move(self, rules: list[On], kind: str) -> Move | None:
        tasks = [task for rule in rules for task in (*_guarded(rule), SETTLE)]
        agenda = [(_NOBODY, task) for task in reversed(tasks)]
        return self.repertoire.transitions.move(agenda, kind) if rules else None  # type: ignore[arg-type]

    def _turn_of_round(self, followed: list[Law]) -> Move | None:
        events = {law.rule.key for law in followed} | self.repertoire.scope.events
        fired = [(_NOBODY, Fire(event)) for event in reversed(BETWEEN_ROUNDS) if event in events]
        return self.repertoire.transitions.move(fired, "aside") if fired else None


def _is_in_the_world(law: Law) -> bool:
    """Handicaps, GPS and time cards come and go too often for their closing rules to be."""
    if law.rule.key in BETWEEN_ROUNDS:
        return bool(law.card) and law.card.deck not in DECKS.keys() - {"vehicle"}  # type: ignore[union-attr]
    return law.rule.key in WORLD_KEYS


def _guarded(rule: On) -> op.Ops:
    return (op.If(rule.test, rule.do),) if rule.test else rule.do


@lru_cache(maxsize=1024)
def _judges_the_trail(rule: On) -> bool:
    """Nodes that held the cells entered would be too many, whatever else such a rule does."""
    tests = tuple(branch.test for branch in every(op.If, _guarded(rule)))
    if tests and Entered in (first := scope_of(tests[0])).tests:
        return not first.knows_the_pose
    scope = scope_of(tests)
    steers = kinds(rule.do) or travels(rule.do)
    return bool(scope.tallies or scope.tests) and not (scope.knows_the_pose or steers)
