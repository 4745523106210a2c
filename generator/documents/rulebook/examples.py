"""The rulebook's examples: each is found in the content, then played by the engine."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from generator.dealing import DealError, deal, lay
from generator.documents.rulebook.replay import Instruction, Replay, Stage, replay
from generator.documents.rulebook.scouting import Scout
from generator.engine.board import Pose
from generator.engine.reading import squares
from generator.model.cards import GpsCard
from generator.model.game import Game
from generator.model.options import Options, choose_options, copies
from generator.model.table import Table
from generator.problems import NaivigationError, Problem
from generator.wording.players import fewest_in_teams
from generator.words.effects.repair import Repair
from generator.words.effects.speedup import Speedup

_TABLES = 4
_MOST_STAGES = 6
_PLAYERS = 3
# A game's own way of coming to harm teaches more than the edge of the map does.
_HARMS = ("heading", "height", "track", "off-road", "blocked", "edge", "wrap")


class Crash(NamedTuple):
    replay: Replay
    aim: int | None
    """The tile that the vehicle was making for."""


@dataclass(frozen=True, slots=True)
class Examples:
    """None where the content has nothing that shows the point."""

    table: Table
    """The one in the picture of the setup, on which the whole round is played."""
    round: Replay | None
    visit: Replay | None
    damage: Crash | None
    speedup: tuple[Replay, Replay] | None
    """With a token added, and with one removed."""
    collision: Replay | None
    gps: Replay | None


_POINTS = {
    "round": ("a whole round", "cards that can fill a row and drive unharmed"),
    "visit": ("a visit", "a card that moves onto a collectible"),
    "damage": ("a damage", "a card whose move can do damage"),
    "speedup": ("Speedup", "a vehicle card with 'speedup: either', and room to use it both ways"),
    "collision": ("a collision", "team play, collision damage and a card that moves"),
    "gps": ("a GPS card", "a GPS card with a bonus, and a card that moves onto its good square"),
}


def find_examples(game: Game) -> Examples:
    rules = game.rules
    players = min(max(_PLAYERS, rules.min_players), rules.max_players)
    options = choose_options(game, players, without=["teams"])
    scouts = [Scout(game, table) for table in _tables(game, options)]
    whole = _round(scouts)
    return Examples(
        whole.table if whole else scouts[0].table,
        whole,
        _first(_visits(scouts), lambda played: played.of("collect") and not played.of("damage")),
        _damage(scouts[0]),
        _speedup(scouts[0]),
        _first(_collisions(scouts[0]), _is_a_collision),
        _first(_detours(scouts[0]), lambda played: played.of("bonus") and not played.of("damage")),
    )


def round_on(game: Game, table: Table) -> Replay | None:
    """A whole round on any table."""
    return _round([Scout(game, table)])


def missing_examples(game: Game, examples: Examples) -> list[Problem]:
    """Our own games must have them all. Anyone else's rulebook goes without."""
    return [
        Problem(
            "no-example",
            f"the rulebook of {game.name} has no example of {point}",
            hint=f"it needs {needs}",
            severity="error" if game.built_in else "warning",
        )
        for name, (point, needs) in _POINTS.items()
        if getattr(examples, name) is None
    ]


def _tables(game: Game, options: Options) -> list[Table]:
    """A game that can't be won yet, and so can't be dealt, still gets a map to be pictured on."""
    tables = []
    with suppress(DealError):
        for number in range(_TABLES):
            tables.append(deal(game, options, f"rulebook-{number}"))
    return tables or [lay(game, options, "rulebook", 0)]


def _first(stages: Iterable[Stage], shows: Callable[[Replay], object]) -> Replay | None:
    return next(filter(None, (replay(s, shows) for s in islice(stages, _MOST_STAGES))), None)


def _round(scouts: list[Scout]) -> Replay | None:
    routes = [(route, scout) for scout in scouts if (route := scout.best_route())]
    routes.sort(key=lambda found: found[0].merit, reverse=True)
    stages = (Stage(scout.game, scout.table, route.row) for route, scout in routes)
    return _first(stages, lambda played: played.of("move") and not played.of("damage"))


def _visits(scouts: list[Scout]) -> Iterator[Stage]:
    """One card prepares, and the next visits. At best, that one alone would just have missed."""
    others: list[tuple[tuple[int, int], Stage]] = []
    for scout in scouts[:2]:
        for pose in scout.poses:
            for rank, row in _approaches(scout, pose):
                stage = Stage(scout.game, scout.table, row, pose)
                if rank == (0, 1) and row[-1].card is scout.cards[0]:
                    yield stage
                else:
                    others.append((rank, stage))
    yield from (stage for _, stage in sorted(others, key=lambda found: found[0]))


def _approaches(scout: Scout, pose: Pose) -> Iterator[tuple[tuple[int, int], list[Instruction]]]:
    """Each with its rank: how little it teaches, then how far it goes."""
    for first, ready in scout.safe(pose):
        if ready.visited:
            yield (3, len(ready.entered)), [Instruction(first, ready.pose)]
        for card, way in () if ready.entered else scout.safe(ready.pose, 1):
            if way.visited != (way.pose.cell,) or not scout.fits([pose.cell, *way.entered]):
                continue
            alone = scout.ways(pose, card)
            if not any(other.visited for other in alone):
                passes = any(way.visited[0] in other.entered for other in alone)
                just_missed = passes or scout.harms(pose, card) & {"heading", "height"}
                rank = 0 if just_missed else 1 if ready.pose.gauges != pose.gauges else 2
                if scout.game.driving.switch and len(scout.ways(ready.pose, card, 1)) > 1:
                    rank = 2  # A choice of exits would hide what the switch decides.
                row = [Instruction(first, ready.pose), Instruction(card, way.pose)]
                yield (rank, len(way.entered)), row


def _damage(first: Scout) -> Crash | None:
    risks = [
        ((_HARMS.index(harm), scout.cards.index(card)), scout, pose, card)
        for scout, pose in _positions(first)
        for card in scout.cards
        for harm in scout.harms(pose, card)
        if harm in ("edge", "wrap") or scout.is_beside(pose, scout.aim(pose, card))
        if [len(way.entered) < 2 and scout.is_calm(way) for way in scout.ways(pose, card)] == [True]
    ]
    for _, scout, pose, card in sorted(risks, key=lambda risk: risk[0])[:_MOST_STAGES]:
        stage = Stage(scout.game, scout.table, [Instruction(card)], pose)
        if played := replay(stage, lambda played: played.of("damage")):
            return Crash(played, scout.aim(pose, card))
    return None


def _positions(scout: Scout) -> Iterator[tuple[Scout, Pose]]:
    """Dealt track always meets, so there a tile next to the vehicle is turned, as cards may do."""
    yield from ((scout, pose) for pose in scout.poses)
    if scout.game.driving.network == "rails":
        for pose in scout.poses[:12]:
            for cell in scout.board.beside(pose.cell, [pose.heading]):
                board = scout.board.changed(cell, scout.board.grounds[cell].rotated(90))
                table = replace(scout.table, map=tuple(ground.placed for ground in board.grounds))
                yield Scout(scout.game, table), pose


def _speedup(scout: Scout) -> tuple[Replay, Replay] | None:
    for card in copies(scout.game, "vehicle", scout.table.options):
        if card.do == (Speedup(speedup="either"),):
            stage = Stage(scout.game, scout.table, [Instruction(card)])
            longer = replay(stage, lambda played: [e.amount for e in played.of("tokens")] == [1])
            shorter = replay(stage, lambda played: [e.amount for e in played.of("tokens")] == [-1])
            return (longer, shorter) if longer and shorter else None
    return None


def _with(scout: Scout, players: int, option: str) -> Table | None:
    """The scout's map with one more option, if the game allows that."""
    game, table = scout.game, scout.table
    with suppress(NaivigationError):
        options = choose_options(game, players, [option], {"teams"} - {option})
        crews = options.crews
        table = replace(table, headings=table.headings * crews, time=table.time * crews)
        return replace(table, options=options, start_players=tuple(range(crews)))
    return None


def _collisions(scout: Scout) -> Iterator[Stage]:
    """Both teams set off from one tile with the same card."""
    players = fewest_in_teams(scout.game.rules)
    if players and (table := _with(scout, players, "teams")):
        for pose, step in scout.single_steps():
            yield Stage(scout.game, table, [step], pose)


def _is_a_collision(played: Replay) -> bool:
    return {event.detail for event in played.of("damage")} == {"collision"}


def _detours(scout: Scout) -> Iterator[Stage]:
    """A vehicle that heads east or west, so that the card has to be turned, with room all round."""
    game, board = scout.game, scout.board
    if (table := _with(scout, scout.table.options.players, "gps")) is None:
        return
    cards = [c for c in dict.fromkeys(copies(game, "gps", table.options)) if isinstance(c, GpsCard)]
    # A repair does nothing for a vehicle that is still whole.
    cards.sort(key=lambda card: (Repair in card.words, not card.bad, bool(card.do)))
    steps = scout.single_steps()
    steps.sort(key=lambda found: (board.on_edge(found[0].cell), found[0].heading % 180 != 90))
    for pose, step in steps:
        stages = (
            Stage(game, table, [step], pose, gps)
            for gps in cards
            if gps.bonus
            and step.leaves
            and step.leaves.cell in squares(board, *pose[:2], gps.good_squares)
        )
        yield from islice(stages, 2)
