"""Where a card could take a vehicle, worked out without playing it."""

from collections import deque
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple, cast

from generator.core.operations import Harm, Step
from generator.core.selectors import InSlots, Tally
from generator.core.traits import every
from generator.engine.board import Board, Pose
from generator.engine.choices import Landing
from generator.engine.flow import CarryOut
from generator.engine.machine import Cause
from generator.engine.registers import LOST, Registers, registers_of
from generator.engine.sandbox import MOST_TASKS, Ending, Sandbox, with_laws
from generator.engine.standing import standing_laws
from generator.model.cards import Card
from generator.model.game import Game

_MOST_POSES = 5000
A_GLANCE = 200
"""The tasks that a search spends on one card in one pose. Ordinary cards need a few dozen."""


class Way(NamedTuple):
    """One way that a card can go, by the choices made along it."""

    pose: Pose
    harms: tuple[Harm, ...] = ()
    """One for each damage."""
    repairs: int = 0
    visited: tuple[int, ...] = ()
    entered: tuple[int, ...] = ()
    off_road: bool = False
    lost: bool = False
    bound: int = 0
    """How much of the damage is printed on the card, or on a collectible that it enters."""

    @property
    def damage(self) -> int:
        """Less any repairs."""
        return len(self.harms) - self.repairs


def ways(
    board: Board, pose: Pose, card: Card, slot: int | None = None, most_tasks: int = MOST_TASKS
) -> list[Way]:
    """Every result of a card at the start of a first round, with no figure on the map."""
    return _ways(_sandbox(board, pose), card, slot, most_tasks)[0]


def _ways(sandbox: Sandbox, card: Card, slot: int | None, tasks: int) -> tuple[list[Way], bool]:
    """And whether any of them changes the map."""
    board, agenda = sandbox.board, [(Cause(0, card, slot=slot), CarryOut(card))]
    endings = list(sandbox.endings([*agenda], most_tasks=tasks))
    found = dict.fromkeys(_way(sandbox.registers, board, ending) for ending in endings)
    return list(found), any(ending.edits for ending in endings)


class Glances:
    """One card's ways on one game's maps, in a decision tree of what was asked about the map."""

    def __init__(self, card: Card, slot: int) -> None:
        self._card, self._slot = card, slot
        self._trees: dict[Hashable, Any] = {}

    def ways(self, board: Board, pose: Pose) -> list[Way]:
        found = self._trees.get(pose)
        while type(found) is tuple:
            question, args, branches = found
            found = branches.get(question(board, *args))
        return self._learn(board, pose) if found is None else found

    def _learn(self, board: Board, pose: Pose) -> list[Way]:
        sandbox = _sandbox(board, pose)
        found, edits = _ways(sandbox, self._card, self._slot, A_GLANCE)
        if not edits:
            branches, key = self._trees, cast("Hashable", pose)
            for (mask, *query), answer in sandbox.queries.items():
                if not mask:
                    branches, key = branches.setdefault(key, (query[0], query[1:], {}))[2], answer
            branches[key] = found
        return found


def first_landings(board: Board, pose: Pose, step: Step) -> list[Landing]:
    """How the first tile of a move can go."""
    return [task for task in _sandbox(board, pose).sequels(step) if isinstance(task, Landing)]


def _sandbox(board: Board, pose: Pose) -> Sandbox:
    registers = registers_of(board.game)
    world = registers.posed(first_round(board.game), pose)
    world = registers.copied(registers.copied(world, registers.began), registers.before)
    return Sandbox(registers, board, world)


@lru_cache(maxsize=8)
def first_round(game: Game) -> int:
    """A world as a game begins, but that it can't be won."""
    registers, rules = registers_of(game), game.rules
    counts = {Tally("health"): rules.health, Tally("time"): rules.time, Tally("round"): 1}
    world = sum(registers.named(tally).bits(count) for tally, count in counts.items())
    world |= registers.row_length.bits(rules.slots) | registers.needed.mask
    gauges = tuple(gauge.min if gauge.start == "random" else gauge.start for gauge in game.gauges)
    return registers.posed(world, Pose(0, 0, gauges)) | with_laws(
        registers, list(standing_laws(game))
    )


def _way(registers: Registers, board: Board, ending: Ending) -> Way:
    events, world = ending.events, ending.world
    return Way(
        registers.pose(world),
        tuple([detail for kind, _, detail in events if kind == "damage"]),  # type: ignore[misc]
        registers.repairs.of(world),
        tuple([cell for kind, cell, _ in events if kind == "collect"]),
        tuple([cell for kind, cell, _ in events if kind == "move"]),
        bool(world & registers.off_road.mask),
        registers.over.of(world) == LOST,
        sum(
            harm == "card" and (cell < 0 or board.grounds[cell].collectible)
            for _, cell, harm in events
        ),
    )


def in_each_slot(game: Game, cards: Iterable[Card]) -> tuple[tuple[Card, int], ...]:
    """Each card, in each slot if that matters."""
    return tuple(
        (card, slot)
        for card in dict.fromkeys(cards)
        for slot in range(game.rules.slots if every(InSlots, card.program) else 1)
    )


def can_visit(board: Board, pose: Pose, cards: Iterable[Card]) -> bool:
    """Whether some run of these cards visits a collectible. If that is slow to tell, it may."""
    moves = in_each_slot(board.game, cards)
    known, frontier = {pose}, deque([pose])
    while frontier and len(known) < _MOST_POSES:
        here = frontier.popleft()
        for card, slot in moves:
            for way in ways(board, here, card, slot, A_GLANCE):
                if way.visited:
                    return True
                if way.pose not in known:
                    known.add(way.pose)
                    frontier.append(way.pose)
    return bool(frontier)
