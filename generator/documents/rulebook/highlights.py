"""A module's example: the moments that teach most about its own things, as pictures."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from generator.core.traits import travels
from generator.documents.rulebook import panels
from generator.documents.rulebook.happenings import CARRIED_OUT, happenings
from generator.documents.rulebook.kit import Kit, at
from generator.documents.rulebook.moments import ON_A_TILE, Moment, is_clear, played_moments
from generator.documents.rulebook.walkthroughs import Step, Walkthrough, on_the_map
from generator.drawing.picture import Mark
from generator.engine.events import Event
from generator.engine.registers import OFF_THE_MAP
from generator.faces.tokens.figures import figure_id
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.modules import Module
from generator.model.standing import Figure, Rule, is_cargo
from generator.model.table import Stand
from generator.model.tiles import Tile
from generator.text.messages import messages
from generator.wording.modules import cards_of
from generator.words.effects.damage import Damage

_PICTURES = 3
_FEWEST_GAMES = 16
_EASILY_SEEN = 3
"""Tiles across a picture."""
_KEY, _RULE, _PIECE, _SLIGHT = 6, 4, 3, 1
"""What a point is worth: what the module is about, a rule, a card or a tile, and the rest."""
_PLAIN = 2.5
"""The most that a moment may cost for the search to be content with it."""


class _Candidate(NamedTuple):
    moment: Moment
    points: dict[object, int]
    """What it teaches, each with its worth."""
    cost: float


def module_example(kit: Kit, module: Module) -> Walkthrough | None:
    """Each picture shows something that no other does."""
    own: set[Card] = {*cards_of(kit.game, module), *module.always, *module.figures}
    left, shown, chosen = _candidates(kit.game, own), set[object](), list[Moment]()

    def merit(it: _Candidate) -> float:
        new = sorted(worth for point, worth in it.points.items() if point not in shown)
        again = it.moment.card in own and any(it.moment.card is other.card for other in chosen)
        return new[-1] + sum(new[-2:-1]) / 3 - it.cost - _PIECE * again

    while left and len(chosen) < _PICTURES:
        best = max(left, key=merit)
        if chosen and merit(best) < 0:
            break
        chosen.append(best.moment)
        shown.update(best.points)
        left = [it for it in left if it.points.keys() - shown]
    if not chosen:
        return None
    say = messages(kit.game)
    opening = say("example-module-opening") if len(chosen) > 1 else ""
    chosen.sort(key=lambda it: (not it.of("flip"), len(it.events)))
    steps = [_picture(kit, moment) for moment in chosen]
    return Walkthrough(say("example-module", name=module.name), opening, steps)


def _candidates(game: Game, own: set[Card]) -> list[_Candidate]:
    """More games are played while what the module is about has yet to happen."""
    figures = [it for it in own if isinstance(it, Figure)]
    wanted: set[object] = {"deliver"} if any(map(is_cargo, own)) else set()
    wanted |= {"home" for it in figures if it.home} | {"figure" for it in figures if it.do}
    wanted |= {(it, "moves") for it in own if isinstance(it, Tile) and travels(it.program)}
    found, seen = [], set[object]()
    for games, moments in enumerate(played_moments(game), 1):
        for moment in moments:
            if (points := dict(_points(moment, own))) and is_clear(moment):
                found.append(_Candidate(moment, points, cost := _cost(game, moment, own)))
                seen.update(points if cost <= _PLAIN else ())
        if games >= _FEWEST_GAMES and wanted <= seen and len(seen) > _PICTURES:
            break
    return found


def _points(moment: Moment, own: set[Card]) -> Iterator[tuple[object, int]]:
    """A thing that is merely handled, as a tile that some card rotates, teaches nothing."""
    for event in moment.events:
        card = event.card
        if event.kind == "figure" and event.other in own and _is_home(moment, event):
            yield "home", _KEY
        if event.kind == "damage" and event.other in own:
            yield "obstacle", _RULE
        if card is None or card not in own:
            continue
        deeds = [it.kind for it in moment.events if it.card is card]
        if event.kind == "deliver":
            yield "deliver", _KEY
        elif event.kind in ("flip", "discard"):
            yield (moment.card, _RULE) if moment.card in own else ("flip", _SLIGHT)
        elif isinstance(card, Figure):
            yield from [("figure", _KEY), (card, _PIECE)] if event.kind != "figure-turn" else []
        elif is_cargo(card):
            yield from [] if "deliver" in deeds else [("cargo", _PIECE)]
        elif card is moment.card and event.kind == "figure" and event.amount == OFF_THE_MAP:
            yield "off the map", _KEY
        elif isinstance(card, Rule | Tile):
            yield card, _RULE if isinstance(card, Rule) else _PIECE
            yield (card, deeds[-1]), _SLIGHT
            if event.kind in ("move", "figure") or event.detail in ("tow", "inverted"):
                yield (card, "moves"), _RULE + (deeds.count("move") > 1 or event.kind == "binds")
        else:  # Cards that do the same kinds of thing count as one.
            yield card, _SLIGHT
            if event.kind == "binds":
                yield event.detail, _RULE
            else:
                yield frozenset(deeds), _PIECE - ({*deeds} in ({"move"}, {"turn"}))


def _is_home(moment: Moment, event: Event) -> bool:
    home = event.other.home if isinstance(event.other, Figure) else None
    leaves = event.amount == OFF_THE_MAP
    return bool(home and leaves and moment.before.board.is_called(int(event.detail), home))


def _cost(game: Game, moment: Moment, own: set[Card]) -> float:
    """What makes it hard to follow, in the measure of a point's worth."""
    others = {it.card for it in moment.events if it.card} - own - {moment.card}
    foreign = sum(bool(card.origin.module or card.origin.shared) for card in others)
    foreign += sum(event.card not in own for event in moment.of(*CARRIED_OUT))
    small = max(panels.span(game, moment.cells) - _EASILY_SEEN, 0)
    asides = len(others) + 2 * any(map(_is_a_surprise, moment.of("damage")))
    asides += 2 * bool(moment.of("flip") and moment.of("deliver"))
    asides += 2 * (moment.card is not None and _resumes(moment))
    asides += any(event.detail for event in moment.of("move"))
    has_an_actor = bool(moment.figure_steps or moment.shooters)
    return _KEY * foreign + small + asides + len(moment.events) ** 2 / 32 - has_an_actor * 0.75


def _resumes(moment: Moment) -> bool:
    """Whether the card goes on after something else has acted."""
    deeds = (it for it in moment.events if it.kind not in ("binds", "collect", "figure"))
    return [card for card, _ in groupby(it.card for it in deeds)].count(moment.card) > 1


def _is_a_surprise(damage: Event) -> bool:
    """It hangs on a condition that the caption doesn't give."""
    do = damage.card.do if damage.card else ()
    return not (damage.other or any(isinstance(effect, Damage) for effect in do))


def _picture(kit: Kit, moment: Moment) -> Step:
    say, first, last = messages(kit.game), moment.scenes[0], moment.scenes[-1]
    (before, after), card, reasons = moment.poses, moment.card, moment.reasons
    window = panels.Window(kit, moment.cells, _EASILY_SEEN)
    if card:
        title = reasons.get(card) or say("example-name", name=card.name)
    elif first.phase == "opening" and first.event.kind != "round":
        title = say("example-at-setup")
    else:
        title = say("example-round-is-over" if first.phase == "closing" else "example-round-begins")
    tiles = [None if it.hole and not it.uncharted else it.placed for it in last.board.grounds]
    for event in moment.of("collect"):  # Its spare would show nothing.
        tiles[event.amount] = moment.before.board.grounds[event.amount].placed
    gone = [
        Stand(figure.id, cell, 0)
        for figure, cell, to in moment.figure_steps
        if to == OFF_THE_MAP and cell != OFF_THE_MAP
    ]
    marks = [
        *_beside(kit, moment),
        window.map(tiles, [after], [*last.figures, *gone]),
        *_doings(window, moment),
        *panels.readings(kit, before, after),
    ]
    told = happenings(moment.before.board, before, moment.events, card, reasons)
    return on_the_map(marks, bool(after.gauges), say("shown-map"), " ".join([title, *told]))


def _doings(window: panels.Window, moment: Moment) -> Iterator[Mark]:
    """What is drawn over the map, to show who moved, shot or was hurt."""
    (before, after), path = moment.poses, moment.path
    for event in moment.of(*ON_A_TILE):
        yield from window.frame(event.amount)
    if len(path) == 1:
        yield from window.swing(before, after.heading)
    else:
        yield from window.trail(path) or (it for s in pairwise(path) for it in window.leap(*s))
    for figure, cell, to in moment.figure_steps:
        if cell == OFF_THE_MAP:
            yield from window.frame(to)
        elif to != OFF_THE_MAP:
            yield from window.trail([cell, to]) or window.leap(cell, to)
        elif cell != after.cell and not figure.home:
            yield from (*window.shot(after.cell, cell), *window.badge(cell, "close-thick", False))
    for cell in moment.obstacles:
        yield from window.crash(after.cell, cell)
    for shooter in moment.shooters:
        yield from window.shot(shooter.cell, before.cell)
    spared = [it for it in moment.of("binds") if it.detail in ("immune", "ignore")]
    if hurt := [it for it in moment.of("damage") if not it.other]:
        yield from window.badge(hurt[-1].pose.cell, "exclamation-thick", False)
    elif spared := spared or moment.of("shielded"):
        yield from window.badge(spared[-1].pose.cell, "shield", True)


def _beside(kit: Kit, moment: Moment) -> list[Mark]:
    """The card, tile or figure that it is about. A rule has only its icon."""
    if moment.card and not moment.of("deliver"):
        slot = moment.scenes[0].event.slot or 0
        others = [it.card for it in moment.events if it.card and it.card is not moment.card]
        faces = [
            kit.face(it) for it in others if it.origin.module and it.deck in kit.game.deck_names
        ]
        return [
            *panels.played(kit, kit.face(moment.card), slot, 0, None),
            *map(panels.inset, faces[:1]),
        ]
    told = moment.of("deliver") or moment.events
    things: list[Card] = [it for event in told for it in (event.card, event.other) if it]
    if cards := [it for it in things if it.deck in kit.game.deck_names]:
        return [panels.beside_map(kit.face(cards[0]))]
    if figures := [it for it in things if isinstance(it, Figure)]:
        return [panels.beside_map(kit.token(figure_id(figures[0].id)))]
    emblem = kit.emblem(things[0].icon if things else None, kit.color(), 14).picture
    return [at(emblem, panels.CARD / 2, panels.HEIGHT / 2, 14)]
