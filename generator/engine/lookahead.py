"""Where a card could take a vehicle, worked out without playing it."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import NamedTuple

from generator.core.slots import slots_in
from generator.engine.board import Board, Pose
from generator.engine.movement import Step, Stride, steps
from generator.model.cards import Card
from generator.model.conditions import Condition, GaugeIs, InSlot, Standing, within
from generator.model.effects import Choose, Damage, Effect, Effects, If, Motion, Move, Repair, Warp

Place = tuple[int, int]
"""A slot, from 0, and the length of its row."""
Doings = tuple[Effect | Stride | Step, ...]
"""Effects, or what is left of them in the middle of a move."""
_Queue = tuple[tuple[Effect | Stride | Step, bool], ...]


class Rest(NamedTuple):
    """What is left of an instruction."""

    queue: _Queue
    """Each thing that is still to do, and whether a tile asked for it."""
    arrived: bool = False
    """If the vehicle goes no further, it has visited its tile."""

    @staticmethod
    def of(effects: Doings) -> "Rest":
        return Rest(tuple(zip(map(_plainest, effects), repeat(False))))


class Way(NamedTuple):
    """One way that an instruction can go, by the choices made along it."""

    pose: Pose
    damage: int = 0
    """Less any repairs."""
    visited: tuple[int, ...] = ()
    entered: tuple[int, ...] = ()
    off_road: bool = False
    rest: Rest | None = None
    """Only a stretch leaves any."""


def _plainest(effect: Effect | Stride | Step) -> Effect | Stride | Step:
    """So that a move of one tile equals what is left of a move of two."""
    if type(effect) is Move and type(effect.move) is int and effect.toward == "ahead":
        return Stride(effect.move, effect.toward, effect.any_height)
    return effect


def effects_of(card: Card) -> Effects:
    """A card's `do`, under its `if`."""
    if card.condition is None:
        return card.do
    return (If.model_construct(condition=card.condition, then=card.do),)


def holds_here(board: Board, pose: Pose, place: Place | None, condition: Condition) -> bool:
    """Whether a condition is seen to hold from the pose and the slot alone."""
    match condition:
        case GaugeIs():
            return within(condition, pose.gauges[board.gauge_at[condition.gauge]])
        case InSlot():
            return place is not None and place[0] in slots_in(condition.slot, place[1])
        case Standing(standing="edge" | "inside"):
            return board.on_edge(pose.cell) == (condition.standing == "edge")
    return False


def ways(board: Board, pose: Pose, effects: Doings, place: Place | None = None) -> list[Way]:
    """Every result of one instruction. Effects that leave the vehicle alone are passed over."""
    return _follow(board, pose, Rest.of(effects), place, whole=True)


def stretches(board: Board, pose: Pose, rest: Rest, place: Place | None) -> list[Way]:
    """As `ways`, but each stops short of a second tile, and so depends on little of the map."""
    return _follow(board, pose, rest, place, whole=False)


def _follow(board: Board, pose: Pose, rest: Rest, place: Place | None, whole: bool) -> list[Way]:
    found: dict[Way, None] = {}
    open_ways = [(board, Way(pose), rest.arrived, rest.queue)]
    budget = _MOST_BRANCHES
    while open_ways and (budget > 0 or not found):
        budget -= 1
        board, way, arrived, queue = open_ways.pop()
        if not queue:
            found[way._replace(visited=(*way.visited, way.pose.cell)) if arrived else way] = None
            continue
        effect, calm = queue[0]
        if not whole and way.entered and (way.visited or type(effect) in _TRAVELS):
            found[Way(*way[:-1], rest=Rest(queue, arrived))] = None
            continue
        queue = queue[1:]
        if isinstance(effect, _STEPPED):
            calm = calm or type(effect) is Warp
            for step in reversed(steps(board, way.pose, effect)):
                open_ways.append(_after(board, way, arrived, queue, step, calm, whole))
        elif isinstance(effect, Step):
            open_ways.append(_after(board, way, arrived, queue, effect, calm, whole))
        elif isinstance(effect, Damage | Repair):
            change = effect.damage if isinstance(effect, Damage) else -effect.repair
            open_ways.append((board, way._replace(damage=way.damage + change), arrived, queue))
        else:
            for branch in reversed(_branches(board, way.pose, place, effect)):
                inner = tuple((effect, calm) for effect in branch)
                open_ways.append((board, way, arrived, inner + queue))
    return list(found)


# Choices multiply: twenty steps in any direction would be 4 ** 20 ways. Look at this many.
_MOST_BRANCHES = 2000
_STEPPED = Stride | Motion
_TRAVELS = frozenset({Stride, Move, Warp})


def _branches(board: Board, pose: Pose, place: Place | None, effect: Effect) -> tuple[Effects, ...]:
    if isinstance(effect, Choose):
        return effect.choose
    if isinstance(effect, If):
        holds = holds_here(board, pose, place, effect.condition)
        return (effect.then if holds else effect.otherwise,)
    return ((),)


def _after(
    board: Board, way: Way, arrived: bool, queue: _Queue, step: Step, calm: bool, whole: bool
) -> tuple[Board, Way, bool, _Queue]:
    visited, entered, cell = way.visited, way.entered, step.pose.cell
    if step.rest:
        queue = ((step.rest, calm), *queue)
    if step.entered:
        entered, arrived, tile = (*entered, cell), step.arrived, board.grounds[cell].tile
        if tile.do and not calm:
            queue = (*((effect, True) for effect in effects_of(tile)), *queue)
        if arrived and board.driving.visit == "enter":
            visited, arrived = (*visited, cell), False
            board = board.cleared(cell) if queue and whole else board
    way = Way(step.pose, way.damage + step.damage, visited, entered, way.off_road or step.off_road)
    return board, way, arrived, queue


def visits(board: Board, pose: Pose, cards: Iterable[Card], safe: bool = False) -> Iterator[int]:
    """The collectibles that some run of these cards would visit, each as soon as it is found.

    The board stays as it is, so nothing counts on an earlier visit having cleared the way.
    With `safe`, no card on the way may cause damage.
    """
    length = board.game.rules.slots
    moves = [
        (effects_of(card), (slot, length))
        for card in dict.fromkeys(cards)
        if card.kinds or Warp in card.words
        for slot in range(length if If in card.words or card.condition else 1)
    ]
    known, frontier, found = {pose}, deque([pose]), set[int]()
    while frontier and len(found) < len(board.collectibles):
        here = frontier.popleft()
        for effects, place in moves:
            for way in ways(board, here, effects, place):
                if safe and (way.damage > 0 or way.off_road):
                    continue
                yield from (cell for cell in way.visited if cell not in found)
                found.update(way.visited)
                if way.pose not in known:
                    known.add(way.pose)
                    frontier.append(way.pose)
