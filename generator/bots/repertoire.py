"""One deck's cards as moves, and how much of a world they can tell apart."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, get_args

from generator.bots.priors import DAMAGE
from generator.bots.scope import Scope, scope_of, tiles_named
from generator.bots.transitions import Move, Transitions
from generator.core import operations as op
from generator.core.rules import InMove, Program
from generator.core.selectors import InSlots
from generator.core.traits import kinds, stands_for_any
from generator.engine.flow import CarryOut, Remember
from generator.engine.instructions import AFTER_A_SLOT
from generator.engine.lookahead import first_round
from generator.engine.machine import Cause, Manner
from generator.model.cards import Card
from generator.model.game import Game

_MOST_POSES = 2000
"""A gauge that would bring a survey to more is left out of it, unless the vehicle steers by it."""


class Turn(NamedTuple):
    """How a slot's card is carried out."""

    slot: int | None = None
    times: int = 1
    inverted: bool = False
    watched: bool = False
    """A law waits for each instruction."""


class Memo(dict[int, int]):
    def __init__(self, function: Callable[[int], int]) -> None:
        self._function = function

    def __missing__(self, key: int) -> int:
        value = self[key] = self._function(key)
        return value


class Repertoire:
    def __init__(self, transitions: Transitions, game: Game, deck: tuple[Card, ...]) -> None:
        self.transitions, self.game, self.deck = transitions, game, deck
        self.registers = registers = transitions.registers
        self.designs = [card for card in dict.fromkeys(deck) if card.deck == "vehicle"]
        self.scope = Scope.union([transitions.scope, *(scope_of(c.program) for c in self.designs)])
        self.kept = registers.lasting | registers.arrived.mask | registers.over.mask
        self.kept |= self.scope.mask(registers)
        self.named = tiles_named(game)
        self.first_round = first_round(game)
        self.steered_by = self._steered_by()
        """The gauges that make a difference to where the vehicle goes."""
        self.steering = self._steering()
        """The part of a pose that distances are worked out for."""
        self.harms = Memo(self._harm)
        fields = registers.off_road, registers.burden, registers.boon
        self.harm_mask = registers.health | sum(field.mask for field in fields)
        self.needed = Memo(lambda w: max(registers.needed.of(w) - registers.collected.of(w), 0))
        self._readings: dict[Turn, Reading] = {}
        self._options: dict[Move, list[Move]] = {}

    def reading(self, turn: Turn) -> "Reading":
        if turn not in self._readings:
            self._readings[turn] = Reading(self, turn)
        return self._readings[turn]

    def options(self, move: Move) -> list[Move]:
        """What a move with a fork can begin with."""
        if move not in self._options:
            cause, first = move.tasks[-1]
            branches: Sequence[Sequence[object]]
            if isinstance(first, op.Roll):
                branches = first.branches
            else:
                branches = [[CarryOut(card)] for card in _worth_standing_for(self.designs)]
            depth = move.depth + (move.depth > 0 or move.fork == "die")
            self._options[move] = [
                self.transitions.move([(cause, task) for task in reversed(tasks)], move.kind, depth)
                for tasks in branches or [[]]
            ]
        return self._options[move]

    def shares(self) -> Iterator[tuple[float, list[Move]]]:
        """How much of the deck each card makes up, and its move: two, if its slot matters."""
        counts = Counter(card for card in self.deck if card.deck == "vehicle")
        turns = [Turn(slot, watched="instruction" in self.scope.events) for slot in (0, 1)]
        of_tiles = scope_of(tuple(tile.program for tile in self.game.tiles)).tests
        for card, count in counts.items():
            differ = InSlots in of_tiles | scope_of(card.program).tests
            yield count / counts.total(), [self.reading(t).move(card) for t in turns[: 1 + differ]]

    def _steered_by(self) -> frozenset[str]:
        game = self.game
        rules = [rule for card in game.outline.always for rule in card.program.rules]
        moving = [
            rule for rule in rules if rule.key in get_args(InMove) and kinds(rule) - {"gauge"}
        ]
        steering = "immune", "ignore", "turns", "doubled", "void", "inverted"
        settings = [rule for rule in rules if rule.key in steering]
        gates = [tile.enter_if.lower() for tile in game.tiles if tile.enter_if]
        pieces = [card.program for card in (*self.designs, *game.tiles)]
        programs = [program for program in pieces if kinds(program) - {"gauge"}]
        scope = scope_of((*programs, *moving, *settings, *gates))
        return scope.gauges | scope.names | {game.driving.altitude or "", game.driving.switch or ""}

    def _steering(self) -> int:
        game, registers, driving = self.game, self.registers, self.game.driving
        mask, poses = registers.vehicle.mask, len(registers.entered) * driving.headings
        for number, gauge in enumerate(game.gauges):
            fits = poses * len(gauge.values) <= _MOST_POSES
            is_own = number < len((game.unstacked or game).gauges)
            if gauge.id in (driving.altitude, driving.switch) or (
                gauge.id in self.steered_by and (fits or is_own)
            ):
                mask |= registers.gauges[gauge.id].mask
                poses *= len(gauge.values)
        return mask

    def _harm(self, trail: int) -> int:
        """What a trail costs, at a glance."""
        registers = self.registers
        toll = self.game.driving.off_road_damage if trail & registers.off_road.mask else 0
        damage = registers.damage.of(trail) + toll - registers.repairs.of(trail) / 2
        return round(DAMAGE * damage) + registers.burden.of(trail) - registers.boon.of(trail)


def _worth_standing_for(designs: Sequence[Card]) -> Iterator[Card]:
    """Not another wildcard, nor a card that only offers a choice among what the others offer."""
    offered = set[op.Ops]()
    for card in designs:
        match card.program:
            case Program((op.Choose(branches, "branch" | "figure"),), ()):
                if not offered.issuperset(branches):
                    yield card
                offered.update(branches)
            case program if not stands_for_any(program):
                yield card


class Reading:
    """Cards are looked up by identity, which is several times quicker than by value."""

    def __init__(self, repertoire: Repertoire, turn: Turn) -> None:
        self._repertoire, self._turn = repertoire, turn
        self._moves: dict[int, Move] = {}
        self._kept: list[Card] = []  # so that no other card can come by one of those identities

    def moves(self, cards: Sequence[Card]) -> list[Move]:
        try:
            return list(map(self._moves.__getitem__, map(id, cards)))
        except KeyError:
            return list(map(self.move, cards))

    def move(self, card: Card) -> Move:
        if id(card) not in self._moves:
            self._moves[id(card)] = self._read(card)
            self._kept.append(card)
        return self._moves[id(card)]

    def _read(self, card: Card) -> Move:
        scope, (slot, times, inverted, watched) = self._repertoire.scope, self._turn
        tasks: list[object] = [
            op.Add(tally, 1)
            for tally in sorted(scope.tallies, key=repr)
            if tally.name == "row" and tally.of in card.labels
        ]
        if "before" in scope.names and not card.second_hand:
            tasks.append(Remember())
        if times and card.when != "played":
            tasks += [CarryOut(card)] * times + [AFTER_A_SLOT] * watched
        cause = Cause(0, slot=slot, manner=Manner(inverted=inverted))
        return self._repertoire.transitions.move([(cause, t) for t in reversed(tasks)], "slot")
