"""One game played by bots, with the table as it stood after every event."""

from typing import NamedTuple

from generator.bots import BotName, Memory, make_bot
from generator.chance import Chance
from generator.engine.board import Board
from generator.engine.choices import Choice, Decision
from generator.engine.events import Event
from generator.engine.health import handicaps
from generator.engine.play import apply, begin, decision, lay_out
from generator.engine.registers import OFF_THE_MAP, Registers
from generator.engine.state import State
from generator.engine.view import View
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.table import Stand, Table
from generator.playtest.games import MOST_ROUNDS


class Scene(NamedTuple):
    """What is not about the whole table is about the event's crew."""

    event: Event
    phase: str
    choices: tuple[tuple[Decision, Choice], ...]
    """Those made since the event before."""
    board: Board
    figures: tuple[Stand, ...]
    hands: tuple[tuple[Card, ...], ...]
    health: int
    collected: int
    time: int
    in_force: tuple[Card, ...]
    """Handicaps, then cards that were turned up, oldest first."""
    registers: Registers
    world: int


class Watched(NamedTuple):
    state: State
    scenes: list[Scene]


class _Witness(list[Event]):
    """It takes the log's place, so that a game that nobody watches pays nothing for it."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self.state, self.scenes = state, list[Scene]()
        self.choices: list[tuple[Decision, Choice]] = []
        for event in state.log:
            self.append(event)
        state.log = self

    def append(self, event: Event) -> None:
        super().append(event)
        state, crew = self.state, self.state.crews[event.crew]
        figures = (
            Stand(id, stance.cell.of(crew.world), stance.heading.of(crew.world))
            for id, stance in zip(state.registers.figure_ids, state.registers.figures, strict=True)
        )
        scene = Scene(
            event,
            state.phase,
            tuple(self.choices),
            state.board,
            tuple(stand for stand in figures if stand.cell != OFF_THE_MAP),
            tuple(map(tuple, state.hands)),
            len(crew.health) - crew.damage,
            crew.collected,
            len(crew.time.cards),
            (*handicaps(state, crew), *(held.card for held in crew.held)),
            state.registers,
            crew.world,
        )
        self.scenes.append(scene)
        if event.kind != "binds":
            self.choices.clear()


def watch_game(
    game: Game,
    table: Table,
    seed: str,
    bot: BotName,
    on_top: Card | None = None,
    memory: Memory | None = None,
    rounds: int = MOST_ROUNDS,
) -> Watched:
    """The same game as `play_game` plays."""
    state, memory = lay_out(game, table, seed, on_top), memory or Memory()
    state.last_round, witness = rounds, _Witness(state)
    chance = Chance(seed).stream("bot")
    bots = [make_bot(bot, chance.stream(seat), memory) for seat in range(table.options.players)]
    begin(state)
    while asked := decision(state):
        choice = bots[asked.seat].choose(View(state, asked.seat), asked)
        witness.choices.append((asked, choice))
        apply(state, choice)
    return Watched(state, witness.scenes)
