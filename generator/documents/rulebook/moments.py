"""A module's example: moments at which its own things act, from games that bots played."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from generator.dealing import lay_fair, reshuffled
from generator.documents.rulebook import panels
from generator.documents.rulebook.happenings import CARRIED_OUT, TOLD, happenings
from generator.documents.rulebook.kit import Kit, at
from generator.documents.rulebook.walkthroughs import Step, Walkthrough, on_the_map
from generator.drawing.picture import Mark
from generator.engine.events import Event
from generator.engine.registers import OFF_THE_MAP
from generator.faces.tokens.figures import figure_id
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.modules import Module
from generator.model.options import choose_options
from generator.model.standing import Figure
from generator.playtest.watching import Scene, watch_game
from generator.problems import NaivigationError
from generator.text.messages import messages
from generator.wording.modules import cards_of

_MAPS, _GAMES_A_MAP, _ROUNDS, _PLAYERS = 4, 8, 12, 3
_PICTURES = 3
_MOST_EVENTS = 7
_UNSAID = frozenset({"turn-up", "round", "binds", "handicap"})
"""They need no sentence of their own."""
_ON_A_CELL = ("figure", "rotate", "lay", "collect")


class Moment(NamedTuple):
    """An instruction, or the beginning or the end of a round."""

    before: Scene
    scenes: Sequence[Scene]

    @property
    def events(self) -> list[Event]:
        return [scene.event for scene in self.scenes]

    @property
    def path(self) -> list[int]:
        moves = (event.pose.cell for event in self.events if event.kind == "move")
        return [self.before.event.pose.cell, *moves]

    @property
    def cells(self) -> list[int]:
        cells = [*self.path, *(it.amount for it in self.events if it.kind in _ON_A_CELL)]
        cells += [int(it.detail) for it in self.events if it.kind == "figure"]
        return [cell for cell in cells if cell != OFF_THE_MAP]


def find_moments(game: Game) -> list[Moment]:
    """Those that a caption can tell in full. A game that can't be played has none.

    Nobody needs to win, so the maps aren't judged and the bots don't plan: both are slow.
    """
    rules, found = game.rules, list[Moment]()
    players = min(max(_PLAYERS, rules.min_players), rules.max_players)
    with suppress(NaivigationError):
        options = choose_options(game, players, without=["teams"])
        for name in (f"rulebook-{number}" for number in range(_MAPS)):
            table = lay_fair(game, options, name, 0)
            for seed in (f"{name}-{number}" for number in range(_GAMES_A_MAP)):
                laid = reshuffled(game, table, seed)
                played = watch_game(game, laid, seed, "random", rounds=_ROUNDS)
                found += filter(_is_clear, _moments(played.scenes))
    return found


def _moments(scenes: Sequence[Scene]) -> Iterator[Moment]:
    numbered, count = [], 0
    for scene in scenes:
        count += scene.event.kind in ("turn-up", "round")
        numbered.append((count, scene.phase))
    for _, group in groupby(range(1, len(scenes)), numbered.__getitem__):
        first, *_, last = 2 * list(group)
        yield Moment(scenes[first - 1], scenes[first : last + 1])


def _is_clear(moment: Moment) -> bool:
    """No handicap meddles, and any damage comes from something that the caption names."""
    deeds = [event for event in moment.events if event.kind not in _UNSAID]
    acting = (event.card for event in moment.events if event.kind != "handicap")
    return (
        0 < len(deeds) <= _MOST_EVENTS
        and all(event.kind in TOLD for event in deeds)
        and all(it.detail in ("card", "strain") for it in deeds if it.kind == "damage")
        and not any(card and card.deck == "health" for card in acting)
    )


def module_example(kit: Kit, module: Module, moments: Sequence[Moment]) -> Walkthrough | None:
    """Each picture shows most of what no earlier one has shown, and little of other expansions."""
    own: set[object] = {*cards_of(kit.game, module), *module.always, *module.figures}
    own |= {gauge.id for gauge in module.gauges}
    left = [(_points(moment, own), moment) for moment in moments]
    shown, chosen = set[object](), list[Moment]()

    def merit(pair: tuple[set[object], Moment]) -> tuple[object, ...]:
        points, moment = pair
        span = panels.span(kit.game, moment.cells)
        new, others = len(points - shown), {it.card for it in moment.events if it.card} - own
        foreign = sum(bool(card.origin.module or card.origin.shared) for card in others)
        return bool(new), -foreign, min(new, 2), -max(span, 3), -len(moment.scenes)

    while left and len(chosen) < _PICTURES:
        points, moment = max(left, key=merit)
        if points <= shown:
            break
        shown |= points
        chosen.append(moment)
    if not chosen:
        return None
    say = messages(kit.game)
    opening = say("example-module-opening") if len(chosen) > 1 else ""
    steps = [_picture(kit, moment) for moment in sorted(chosen, key=moments.index)]
    return Walkthrough(say("example-module", name=module.name), opening, steps)


def _points(moment: Moment, own: set[object]) -> set[object]:
    """Which of the module's things act. All cards of a deck of its own count as one."""
    points = set[object]()
    for event in moment.events:
        other = None if event.kind == "lay" else event.other  # A tile that is only handled.
        if event.kind in TOLD and not own.isdisjoint((event.card, other, event.detail)):
            is_drawn = event.kind in ("flip", "discard", "deliver")
            card = event.other if event.kind in CARRIED_OUT else event.card
            points.add(event.kind if is_drawn else card)
    return points


def _picture(kit: Kit, moment: Moment) -> Step:
    say, first, last = messages(kit.game), moment.scenes[0], moment.scenes[-1]
    before, after = moment.before.event.pose, last.event.pose
    window = panels.Window(kit, moment.cells, 3)
    card = first.event.card if first.event.kind == "turn-up" else None
    if card:
        title = say("example-name", name=card.name)
        marks = panels.played(kit, kit.face(card), first.event.slot or 0, 0, None)
    else:
        title = say("example-round-is-over" if first.phase == "closing" else "example-round-begins")
        marks = _beside(kit, moment)
    tiles = [None if it.hole and not it.uncharted else it.placed for it in last.board.grounds]
    marks.append(window.map(tiles, [after], last.figures))
    marks += (
        window.trail(moment.path) if len(moment.path) > 1 else window.swing(before, after.heading)
    )
    for event in moment.events:
        if event.kind == "figure" and OFF_THE_MAP not in (int(event.detail), event.amount):
            marks += window.trail([int(event.detail), event.amount])
    marks += panels.readings(kit, before, after)
    caption = " ".join([title, *happenings(moment.before.board, before, moment.events, card)])
    return on_the_map(marks, bool(after.gauges), say("shown-map"), caption)


def _beside(kit: Kit, moment: Moment) -> list[Mark]:
    """The card, tile or figure that it is about. A rule has only its icon."""
    told = [event for event in moment.events if event.kind in TOLD]
    things: list[Card] = [it for event in told for it in (event.card, event.other) if it]
    if cards := [it for it in things if it.deck in kit.game.deck_names]:
        return [panels.beside_map(kit.face(cards[0]))]
    if figures := [it for it in things if isinstance(it, Figure)]:
        return [panels.beside_map(kit.token(figure_id(figures[0].id)))]
    emblem = kit.emblem(things[0].icon if things else None, kit.color(), 14).picture
    return [at(emblem, panels.CARD / 2, panels.HEIGHT / 2, 14)]
