"""Moments from games that bots played, which a picture and a caption can tell in full."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from generator.core import operations as op
from generator.core import traits
from generator.core.rules import Modify
from generator.core.selectors import Level
from generator.dealing import lay_fair, reshuffled
from generator.documents.rulebook.happenings import CRASHES, RULES, TOLD
from generator.documents.rulebook.reasons import reason
from generator.engine.board import Board, Pose
from generator.engine.events import Event
from generator.engine.filling import NOTHING
from generator.engine.reading import line
from generator.engine.registers import OFF_THE_MAP
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.options import choose_options
from generator.model.standing import Figure, OwnCard
from generator.model.table import Stand
from generator.model.words import lowered
from generator.playtest.watching import Scene, watch_game
from generator.problems import NaivigationError

_MAPS, _GAMES_A_MAP, _ROUNDS, _PLAYERS = 12, 4, 7, 3
_HEALTH = (NOTHING,) * 40
"""No handicap meddles, and no game is cut short."""
_MOST_EVENTS = 8
_UNSAID = frozenset({"turn-up", "round", "handicap", "time-card"})
"""They need no sentence of their own."""
_FORWARD = tuple(map(op.Step, (1, 2, 3)))
ON_A_TILE = ("rotate", "lay")


class Moment(NamedTuple):
    """An instruction, or the beginning or the end of a round."""

    before: Scene
    scenes: Sequence[Scene]
    events: Sequence[Event]
    """Those to tell. For a lasting rule `other` is what it works on, and for a crash the tile."""

    @property
    def card(self) -> Card | None:
        first = self.scenes[0].event
        return first.card if first.kind == "turn-up" else None

    @property
    def poses(self) -> tuple[Pose, Pose]:
        return self.before.event.pose, self.scenes[-1].event.pose

    @property
    def path(self) -> list[int]:
        return [self.poses[0].cell, *(event.pose.cell for event in self.of("move"))]

    @property
    def figure_steps(self) -> list[tuple[Figure, int, int]]:
        """Each from one cell to another, either of which may be off the map."""
        return [
            (event.other, int(event.detail), event.amount)
            for event in self.of("figure")
            if isinstance(event.other, Figure)
        ]

    @property
    def shooters(self) -> list[Stand]:
        """Figures that did damage from afar, along their heading."""
        ids = {it.card.id for it in self.of("damage") if isinstance(it.card, Figure)}
        stands = [it for it in self.before.figures if it.figure in ids and not self.of("meet")]
        board, target = self.before.board, self.poses[0].cell
        return [it for it in stands if target in line(board, it.cell, it.heading)]

    @property
    def obstacles(self) -> list[int]:
        return [_ahead(self.before.board, it.pose) for it in self.of("damage")[:1] if it.other]

    @property
    def cells(self) -> list[int]:
        cells = [*self.path, *(it.amount for it in self.of(*ON_A_TILE, "collect"))]
        cells += [cell for _, *ends in self.figure_steps for cell in ends]
        cells += self.obstacles
        turned = [it.cell for it in self.scenes[-1].figures if it not in self.before.figures]
        cells += [it.cell for it in self.shooters] or turned
        return [cell for cell in cells if cell != OFF_THE_MAP]

    @property
    def reasons(self) -> dict[Card, str]:
        """For the first thing that each card does."""
        firsts: dict[Card, str | None] = {}
        for before, scene in pairwise([self.before, *self.scenes]):
            if (event := _to_tell(before, scene)) and event.card and event.card not in firsts:
                firsts[event.card] = reason(event.card, event, before)
        return {card: why for card, why in firsts.items() if why}

    def of(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if event.kind in kinds]


def played_moments(game: Game) -> Iterator[list[Moment]]:
    """Game by game. A game that can't be played has none.

    Nobody needs to win, so the maps aren't judged and the bots don't plan: both are slow.
    """
    rules = game.rules
    players = min(max(_PLAYERS, rules.min_players), rules.max_players)
    with suppress(NaivigationError):
        needed = {need for module in game.modules for need in module.needs}
        options = choose_options(game, players, without=["teams", *{"speedup"} - needed])
        for name in (f"rulebook-{number}" for number in range(_MAPS)):
            table = lay_fair(game, options, name, 0)
            for seed in (f"{name}-{number}" for number in range(_GAMES_A_MAP)):
                laid = replace(reshuffled(game, table, seed), health=(_HEALTH,))
                yield list(_moments(watch_game(game, laid, seed, "random", rounds=_ROUNDS).scenes))


def _moments(scenes: Sequence[Scene]) -> Iterator[Moment]:
    numbered, count = [], 0
    for scene in scenes:
        count += scene.event.kind in ("turn-up", "round")
        numbered.append((count, scene.phase))
    for _, group in groupby(range(1, len(scenes)), numbered.__getitem__):
        first, *_, last = 2 * list(group)
        events = filter(None, map(_to_tell, scenes[first - 1 : last], scenes[first : last + 1]))
        yield Moment(scenes[first - 1], scenes[first : last + 1], list(events))


def _to_tell(before: Scene, scene: Scene) -> Event | None:
    event = scene.event
    if event.kind == "damage" and event.detail == "blocked":
        return _with_the_obstacle(scene)
    if event.kind != "binds":
        return None if event.kind in _UNSAID else event
    if event.detail not in RULES:
        return None
    cell, game = event.pose.cell, scene.board.game
    tile = scene.board.grounds[cell].tile
    here = {it.figure for it in scene.figures if it.cell == cell}
    figure = next((it for it in game.figures if it.id in here), None)
    match event.detail:
        case "no_visits":
            return event._replace(other=tile)
        case "ignore":
            rules = traits.every(Modify, event.card.program) if event.card else []
            names_the_tile = any(rule.value == tile.id for rule in rules)
            return event._replace(other=tile if names_the_tile else figure or tile)
        case "immune" if before.event.kind == "move" and traits.every(op.Hurt, tile.program):
            return event._replace(other=tile)
    return event


def _with_the_obstacle(scene: Scene) -> Event:
    """As `other`, if it is a tile straight ahead."""
    event, board = scene.event, scene.board
    do = event.card.program.do if event.card else ()
    if do and not event.pose.heading % 90 and all(it in _FORWARD for it in do):
        tile = board.grounds[_ahead(board, event.pose)].tile
        if tile.blocked or tile.enter_if:
            return event._replace(other=tile)
    return event


def _ahead(board: Board, pose: Pose) -> int:
    return board.neighbours[pose.cell][pose.heading][0]


def is_clear(moment: Moment) -> bool:
    """All that happens has a cause that the caption names, and every cause has its full effect."""
    events, board = moment.events, moment.before.board
    acting = {it.card for it in events if it.card and it.kind not in ("binds", "shielded", "flip")}
    if moment.card and not any(it.detail == "void" for it in moment.of("binds")):
        acting.add(moment.card)
    sends_a_figure = any(traits.every(op.As, card.program) for card in acting)
    steps = [*pairwise(moment.path), *(ends for _, *ends in moment.figure_steps)]
    return (
        0 < len(events) <= _MOST_EVENTS
        and all(event.kind in TOLD for event in events)
        and events[-1].kind not in ("meet", "roll")
        and moment.of("end") in ([], events[-1:])
        and len(set(moment.path)) == len(moment.path)
        and events[-1].detail not in ("inverted", "doubled")
        and not (moment.of("gauge") and moment.poses[0].gauges == moment.poses[1].gauges)
        and all(it.detail == "card" or it.other for it in moment.of("damage"))
        and all(it.detail in CRASHES and not sends_a_figure for it in moment.of("shielded"))
        and all(it.other for it in moment.of("binds") if it.detail == "immune")
        and not any((b, True) in board.neighbours[a].values() for a, b in steps if a != OFF_THE_MAP)
        and all(_acts_in_full(card, moment) for card in acting)
    )


def _acts_in_full(card: Card, moment: Moment) -> bool:
    """A repair at full health, say, would leave a reader wondering what the card does."""
    own = [event for event in moment.events if event.card is card]
    do = lowered(card.reward if isinstance(card, OwnCard) and moment.of("deliver") else card.do)
    damage = len(_HEALTH) - moment.before.health
    if any(mend.amount > damage for mend in traits.every(op.Mend, do)):
        return False
    changes = (pair for pair in pairwise([moment.before, *moment.scenes]) if pair[1].event in own)
    return all(_is_seen(it, own) for it in do) and not any(_falls_short(do, *it) for it in changes)


def _falls_short(do: op.Ops, before: Scene, after: Scene) -> bool:
    """A gauge stops at its end, or a jump looks like a step."""
    event, old, board = after.event, before.event.pose, before.board
    if event.kind == "move":
        return bool(traits.every(op.Jump, do)) and board.distance(old.cell, event.pose.cell) < 2
    if event.kind != "gauge" or traits.every(op.Set, do):
        return False
    place = board.gauge_at[event.detail]
    change = abs(event.amount - old.gauges[place])
    asked = [abs(it.by) for it in traits.every(op.Add, do) if it.counter == Level(event.detail)]
    return board.game.gauges[place].kind == "scale" and bool(asked) and change not in asked


def _is_seen(part: op.Op, events: Sequence[Event]) -> bool:
    kinds = [event.kind for event in events]
    match part:
        case op.Step(tiles=int(tiles), manner="walk"):
            return kinds.count("move") + kinds.count("figure") >= abs(tiles) or "damage" in kinds
        case op.Add(counter=Level(gauge=id)) | op.Set(counter=Level(gauge=id)):
            return any(event.kind == "gauge" and event.detail == id for event in events)
        case op.Face():
            return "turn" in kinds or "figure-turn" in kinds
        case op.As(do=do):
            return all(_is_seen(inner, events) for inner in do)
    kind = {op.Hurt: "damage", op.End: "end"}.get(type(part))
    return kind is None or kind in kinds
