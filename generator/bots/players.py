"""The three bots."""

from collections.abc import Sequence
from random import Random
from typing import Literal, Protocol, cast

from generator.bots.choices import Scales
from generator.bots.determinize import Guesser
from generator.bots.graph import Chart
from generator.bots.memory import Atlas, Memory
from generator.bots.plays import best_play
from generator.bots.priors import CARD
from generator.bots.rollouts import Outlook
from generator.chance import Chance
from generator.engine.board import Board
from generator.engine.choices import Choice, Decision, Decline, Play, RotateTile
from generator.engine.view import View

BotName = Literal["random", "casual", "careful"]

_EVERY_DRAW = 1000
_LONG_DETOUR = 6 * CARD


class Bot(Protocol):
    def choose(self, view: View, decision: Decision) -> Choice: ...


def make_bot(name: BotName, chance: Chance, memory: Memory) -> Bot:
    """One seat's bot for one game. Any games may share a memory."""
    # Only `random()` is drawn from this: Python promises that its sequence never changes.
    random = Random(chance.number())
    if name == "random":
        return RandomBot(random)
    if name == "casual":
        return Planner(memory, Guesser(random, guesses=2, memory=2), slots_tried=1)
    return Planner(memory, Guesser(random, guesses=3, memory=_EVERY_DRAW), slots_tried=2)


class RandomBot:
    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, view: View, decision: Decision) -> Choice:
        return decision.options[int(self._random.random() * len(decision.options))]


class Planner:
    """Tries each option against what it makes of the hidden cards, and takes the cheapest."""

    def __init__(self, memory: Memory, guesser: Guesser, slots_tried: int) -> None:
        self._memory, self._guesser, self._slots_tried = memory, guesser, slots_tried
        self._atlas: Atlas | None = None
        self._board: Board | None = None
        self._chart: Chart | None = None

    def choose(self, view: View, decision: Decision) -> Choice:
        atlas = self._atlas = self._atlas or self._memory.atlas(view)
        if self._chart is None or view.board is not self._board:
            self._board, self._chart = view.board, atlas.chart(view.board, self._chart)
        outlook = Outlook(view, self._chart, atlas.terms(view), self._guesser)
        if decision.question == "play":
            return best_play(outlook, cast("Sequence[Play]", decision.options), self._slots_tried)
        choice = Scales(outlook).best(decision)
        if type(choice) is RotateTile and _cuts_a_line(view, atlas, self._chart, choice):
            return Decline()
        return choice


def _cuts_a_line(view: View, atlas: Atlas, chart: Chart, choice: RotateTile) -> bool:
    """A rotation that suits this round can still put a collectible out of the way."""
    ground = view.board.grounds[choice.cell].rotated(choice.angle)
    after = atlas.chart(view.board.changed(choice.cell, ground), None)
    world = view.crew.world
    return after.total_distance(world) > chart.total_distance(world) + _LONG_DETOUR
