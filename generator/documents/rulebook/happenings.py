"""The engine's events as the sentences of a caption."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from generator.core import traits
from generator.core.operations import Put
from generator.engine.board import Board, Pose
from generator.engine.events import Event
from generator.engine.registers import OFF_THE_MAP
from generator.model.cards import Card
from generator.model.standing import Figure, OwnCard, Rule
from generator.model.tiles import HEADING_NAMES
from generator.text.messages import Messages, Value, capitalized, messages
from generator.words.voice import gauge_noun, name_of, reading

TOLD = frozenset({
    "move", "turn", "gauge", "collect", "damage", "shielded", "repair", "roll", "figure", "meet",
    "rotate", "lay", "flip", "discard", "deliver", "end", "next-round", "draw", "redraw", "show",
    "time", "tokens", "mark", "swap", "reorder", "replace", "stand-for", "repeat", "extra",
    "figure-turn", "binds",
})  # fmt: skip
_ON_THE_CARD = ("void", "inverted", "doubled")
RULES = (*_ON_THE_CARD, "immune", "ignore", "no_visits", "tow")
"""The lasting rules whose work shows on the map, and so is told. Some need an `other` for that."""
CRASHES = ("edge", "blocked")
"""The harms that a sentence can explain without knowing where the vehicle was making for."""
CARRIED_OUT = ("stand-for", "repeat", "extra")
_NAMING = ("flip", "meet", "deliver", "collect")
"""Their sentences need no name before them."""
_DIE_FACES = 6


def heading(say: Messages, degrees: int) -> str:
    return say(HEADING_NAMES[degrees])


def moving(
    board: Board,
    mover: Value,
    path: Sequence[int],
    points: int | None = None,
    leap: str = "example-jumps",
) -> str:
    """`points` is a new heading, which goes without saying if it is that of the last step."""
    say = messages(board.game)
    sides = [
        next((side for side, (cell, _) in board.neighbours[here].items() if cell == there), None)
        for here, there in pairwise(path)
    ]
    steps = [side for side in sides if side is not None]
    if len(steps) < len(sides):
        return say(leap, mover=mover)
    runs = [heading(say, side) for side, _ in groupby(steps)]
    way = say("example-way", count=len(steps), heading=runs[0])
    if len(runs) > 1:
        way = say("example-way-bent", count=len(steps), headings=say.joined("example-then", runs))
    if points is None or points == steps[-1]:
        return say("example-moves", mover=mover, way=way)
    return say("example-moves-and-points", mover=mover, way=way, heading=heading(say, points))


def happenings(
    board: Board,
    before: Pose,
    events: Sequence[Event],
    card: Card | None = None,
    reasons: Mapping[Card, str] | None = None,
) -> Iterator[str]:
    """Whatever takes over from `card` is named first, at best by one of the `reasons`."""
    named, say = {card}, messages(board.game)
    for (cause, kind, _), group in groupby(_in_telling_order(events), _subject):
        run = list(group)
        if kind in TOLD:
            is_known = cause in named if kind == "binds" else cause is card or kind in _NAMING
            if cause and not is_known:
                lasts = kind == "binds" and not isinstance(cause, Rule)
                how = "in-force" if lasts else "again" if cause in named else "name"
                reason = reasons.get(cause) if reasons and how != "again" else None
                yield reason or say(f"example-{how}", name=cause.name)
            yield from map(capitalized, _sentences(board, before, run))
            if kind != "binds":
                card = run[-1].other if kind in CARRIED_OUT else cause or card
            named |= {card, cause}
        before = run[-1].pose


def _in_telling_order(events: Sequence[Event]) -> list[Event]:
    """What is towed follows step by step, but is told once, after the move.

    Figures that act by themselves do so one by one, but their turning is told once, at the end.
    """
    events = [it for it in events if it.kind != "handicap"]
    events.sort(key=lambda it: it.kind == "figure-turn" and it.card is it.other)
    told, towed = list[Event](), dict[Card | None, Event]()
    for last, event, then in zip([None, *events], events, [*events[1:], None], strict=False):
        if _tows(event):
            figure = then.other if then and then.kind == "figure" else None
            towed[figure] = event._replace(other=figure)
        elif event.kind == "binds" and not (event.other or event.detail in _ON_THE_CARD):
            continue
        elif not (last and _tows(last) and event.kind == "figure"):
            if event.kind != "move":
                told += towed.values()
                towed.clear()
            told.append(event)
    return [*told, *towed.values()]


def _tows(event: Event) -> bool:
    return event.kind == "binds" and event.detail == "tow"


def _subject(event: Event) -> tuple[Card | None, str, object]:
    """Events with the same subject, one after another, are told as one."""
    if event.kind == "figure" and OFF_THE_MAP not in (event.amount, int(event.detail)):
        return event.card, event.kind, event.other
    if event.kind == "figure-turn":
        return event.card, event.kind, event.other
    if event.kind == "lay" and event.detail in ("swap", "chart"):
        return event.card, event.kind, event.detail
    merged = event.kind in ("move", "turn", "gauge", "damage")
    return event.card, event.kind, None if merged else event


def _sentences(board: Board, before: Pose, run: Sequence[Event]) -> Iterator[str]:
    say, event = messages(board.game), run[-1]
    after = event.pose
    match event.kind:
        case "move":
            path = [before.cell, *(each.pose.cell for each in run)]
            turned = None if after.heading == before.heading else after.heading
            yield moving(board, say.term("vehicle"), path, turned)
            if any(each.detail for each in run):
                yield say("example-off-road")
        case "turn":
            yield say("example-turns", heading=heading(say, after.heading))
        case "gauge":
            yield from _gauge_changes(board, before, after)
        case "damage" | "shielded" | "repair":
            if event.other:
                yield say("example-harm-blocked", tile=name_of(event.other))
            elif event.detail in CRASHES:
                yield say("example-harm-edge" if event.detail == "edge" else "example-harm-barred")
            yield say(f"example-{event.kind}", amount=sum(each.amount for each in run))
        case "figure-turn" if event.other and run[1:]:
            yield say("example-figures-turn", figure=name_of(event.other))
        case "lay" if event.detail in ("swap", "chart"):
            names = say.listed([each.other.name for each in run if each.other])
            yield say(f"example-tiles-{event.detail}", count=len(run), tiles=names)
        case "deliver":
            yield _sentence(board, event)
            if isinstance(event.other, OwnCard) and event.other.reward:
                yield say("example-reward")
        case "figure":
            yield from _figure_moves(board, run)
        case _:
            yield _sentence(board, event)


def _figure_moves(board: Board, run: Sequence[Event]) -> Iterator[str]:
    """Of one kind of figure. A step that begins where the last one ended goes on with its move."""
    say, figure = messages(board.game), run[0].other
    assert isinstance(figure, Figure)
    paths: list[list[int]] = []
    for event in run:
        if not paths or paths[-1][-1] != int(event.detail):
            paths.append([int(event.detail)])
        paths[-1].append(event.amount)
    for path in paths:
        if path[0] == OFF_THE_MAP:
            yield say("example-figure-enters", figure=name_of(figure))
        elif path[-1] == OFF_THE_MAP:
            is_home = figure.home and board.is_called(path[0], figure.home)
            puts = traits.every(Put, run[0].card.program) if run[0].card else []
            how = "home" if is_home else "hit" if any(it.among for it in puts) else "leaves"
            yield say(f"example-figure-{how}", figure=name_of(figure))
        else:
            yield moving(board, name_of(figure), path, leap="example-is-moved")


def _sentence(board: Board, event: Event) -> str:
    say, thing = messages(board.game), event.other or event.card
    thing = event.card if event.kind == "flip" else thing  # its `other` is what turned it up
    other = name_of(thing) if thing else ""
    match event.kind:
        case "roll" if int(event.detail) == _DIE_FACES:
            return say("example-die", number=event.amount)
        case "roll":
            return say("example-chance")
        case "binds" if event.detail == "tow":
            return say("example-towed", figure=other) if event.other else say("example-unhitched")
        case "binds":
            is_figure = isinstance(event.other, Figure)
            rule = "ignore-figure" if is_figure else event.detail.replace("_", "-")
            return say("example-rule", rule=rule, thing=other)
        case "figure-turn":
            return say("example-figure-turn", figure=other, heading=heading(say, event.amount))
        case "rotate" | "lay":
            how = event.detail if event.kind == "lay" else "rotate"
            return say("example-tile", how=how, tile=other)
        case "show" if event.detail == "discuss":
            return say("example-talk")
        case "show" | "redraw":
            return say(f"example-{event.kind}", whose="all" if event.seat is None else "one")
        case "draw" | "time" | "tokens":
            way = "more" if event.amount > 0 else "fewer"
            return say(f"example-{event.kind}", count=abs(event.amount), way=way)
        case "mark" | "swap" | "replace":
            slot, second = (event.slot or 0) + 1, event.amount + 1
            return say(f"example-{event.kind}", slot=slot, second=second, how=event.detail)
        case kind if kind in CARRIED_OUT:
            return say("example-carried-out", card=other)
    return say(f"example-{event.kind}", tile=other, card=other, figure=other, how=event.detail)


def _gauge_changes(board: Board, before: Pose, after: Pose) -> Iterator[str]:
    say = messages(board.game)
    for gauge, old, new in zip(board.game.gauges, before.gauges, after.gauges, strict=True):
        if old != new:
            was, now = reading(say, gauge, old), reading(say, gauge, new)
            yield say("example-gauge", gauge=gauge_noun(gauge), old=was, new=now)
