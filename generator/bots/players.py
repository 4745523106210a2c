"""The three bots."""

from collections.abc import Sequence
from random import Random
from typing import Literal, Protocol, cast

from generator.bots.atlas import Atlas
from generator.bots.chart import Chart
from generator.bots.fans import CARD
from generator.bots.guessing import Guesser
from generator.bots.outlook import Outlook
from generator.bots.terms import Terms
from generator.bots.weighing import Scales
from generator.chance import Chance
from generator.engine.board import Board
from generator.engine.choices import Choice, Decision, Decline, Play, RotateTile
from generator.engine.view import View

BotName = Literal["random", "casual", "careful"]

_EVERY_DRAW = 1000
_LONG_DETOUR = 6 * CARD


class Bot(Protocol):
    def choose(self, view: View, decision: Decision) -> Choice: ...


def make_bot(name: BotName, chance: Chance, atlas: Atlas) -> Bot:
    """One seat's bot for one game. Games with the same deck may share an atlas."""
    # Only `random()` is drawn from this: Python promises that its sequence never changes.
    random = Random(chance.number())
    if name == "random":
        return RandomBot(random)
    if name == "casual":
        return Planner(atlas, Guesser(random, guesses=2, memory=1))
    return Planner(atlas, Guesser(random, guesses=8, memory=_EVERY_DRAW))


class RandomBot:
    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, view: View, decision: Decision) -> Choice:
        return decision.options[int(self._random.random() * len(decision.options))]


class Planner:
    """Tries each option against guesses at the hidden cards, and takes the cheapest."""

    def __init__(self, atlas: Atlas, guesser: Guesser) -> None:
        self._atlas, self._guesser = atlas, guesser
        self._board: Board | None = None
        self._chart: Chart | None = None
        self._terms: Terms | None = None

    def choose(self, view: View, decision: Decision) -> Choice:
        if self._chart is None or view.board is not self._board:
            self._board, self._chart = view.board, self._atlas.chart(view, view.board, self._chart)
        if self._terms is None or self._terms.key != Terms.key_of(view):
            self._terms = Terms(view, self._atlas)
        outlook = Outlook(view, self._chart, self._terms, self._guesser)
        if decision.question == "play":
            return outlook.best_play(cast("Sequence[Play]", decision.options))
        choice = min(decision.options, key=Scales(outlook, decision).cost)
        if type(choice) is RotateTile and self._cuts_a_line(view, self._chart, choice):
            return Decline()
        return choice

    def _cuts_a_line(self, view: View, chart: Chart, choice: RotateTile) -> bool:
        """A rotation that suits this round can still put a collectible out of the way."""
        ground = view.board.grounds[choice.cell].rotated(choice.angle)
        after = self._atlas.chart(view, view.board.changed(choice.cell, ground), None)
        pose = self._atlas.foresight.number(view.crew.pose)
        return after.total_distance(pose) > chart.total_distance(pose) + _LONG_DETOUR
