"""Each replay as a strip of pictures with captions."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from generator.documents.rulebook import panels
from generator.documents.rulebook.examples import Crash, Examples
from generator.documents.rulebook.happenings import happenings, heading
from generator.documents.rulebook.kit import Figure, Kit, at, pile
from generator.documents.rulebook.narration import Narrator, player
from generator.documents.rulebook.panels import CARD, Laid, Window, panel
from generator.documents.rulebook.replay import Beat, Replay
from generator.drawing.picture import Mark, Picture
from generator.drawing.shapes import arrow
from generator.engine.board import Pose
from generator.engine.reading import squares
from generator.faces.palette import BAD
from generator.model.cards import Card, GpsCard
from generator.text.markup import plain
from generator.text.messages import messages
from generator.wording import bonus_text, card_text
from generator.words.voice import name_of


class Step(NamedTuple):
    figure: Figure
    caption: str


class Walkthrough(NamedTuple):
    title: str
    opening: str
    steps: list[Step]
    closing: str = ""


def walkthroughs(kit: Kit, examples: Examples) -> dict[str, Walkthrough | None]:
    return {
        "round": whole_round(kit, examples.round) if examples.round else None,
        "visit": _visit(kit, examples.visit) if examples.visit else None,
        "damage": _damage(kit, examples.damage) if examples.damage else None,
        "speedup": _speedup(kit, *examples.speedup) if examples.speedup else None,
        "collision": _collision(kit, examples.collision) if examples.collision else None,
        "gps": _gps(kit, examples.gps) if examples.gps else None,
    }


def _step(picture: Picture, shown: str, caption: str) -> Step:
    return Step(Figure(picture, f"{shown} {plain(caption)}"), caption)


def on_the_map(marks: Iterable[Mark], tall: bool, shown: str, caption: str) -> Step:
    figure = _step(panel(marks, tall), shown, caption).figure
    return Step(figure._replace(parts=panels.parts(tall)), caption)


def _drive(
    window: Window,
    played: Replay,
    beat: Beat,
    caption: str,
    poses: Sequence[Pose] = (),
    above: Iterable[Mark] = (),
) -> Step:
    kit, before, after = window.kit, beat.before, beat.after
    marks = [
        *panels.played(kit, kit.face(beat.card), beat.slot, beat.crew, beat.player),
        window.map(played.table.map, poses or [after]),
        *(window.trail(beat.path) if len(beat.path) > 1 else window.swing(before, after.heading)),
        *above,
        *panels.readings(kit, before, after),
    ]
    shown = messages(kit.game)("shown-slot", slot=beat.slot + 1)
    return on_the_map(marks, bool(after.gauges), shown, caption)


def _cells(played: Replay) -> list[int]:
    return [cell for beat in played.beats for cell in beat.path]


def whole_round(kit: Kit, played: Replay, elsewhere: bool = False) -> Walkthrough:
    """`elsewhere` if it isn't played on the table that the reader has been shown."""
    teller, window = Narrator(kit.game, played), Window(kit, _cells(played), 3)
    say, plays = teller.say, [(event.slot or 0, event.seat or 0) for event in played.of("play")]
    laid = {
        slot: Laid(kit.back("vehicle"), seat, say("example-turn", turn=turn))
        for turn, (slot, seat) in enumerate(plays, 1)
    }
    row = panels.row(kit, [laid[slot] for slot in sorted(laid)], panels.WIDTH)
    turns = [
        say("example-takes-too" if turn else "example-takes", who=player(say, seat), slot=slot + 1)
        for turn, (slot, seat) in enumerate(plays)
    ]
    filling = say("example-filling", turns=say.listed(turns))
    steps = [_step(panels.centred(row, bool(kit.game.gauges)), say("shown-row"), filling)]
    steps += [_drive(window, played, beat, teller.beat(beat)) for beat in played.beats]
    players = [player(say, seat) for seat in range(played.table.options.players)]
    opening = [
        say("example-round-elsewhere")
        if elsewhere
        else say("example-round-players", players=say.listed(players), count=len(players)),
        say("example-round-starts", who=player(say, plays[0][1])),
        teller.opening(played.beats[0].before),
    ]
    closing = [
        *happenings(teller.board, played.beats[-1].after, played.closing),
        say("example-round-ends", who=player(say, played.next_start_player)),
    ]
    return Walkthrough(say("example-round"), " ".join(opening), steps, " ".join(closing))


def _visit(kit: Kit, played: Replay) -> Walkthrough:
    teller, window = Narrator(kit.game, played), Window(kit, _cells(played))
    steps = [_drive(window, played, beat, teller.beat(beat)) for beat in played.beats]
    visit, pose = played.of("collect")[0], played.beats[-1].after
    tile, say = played.table.map[visit.amount].tile, teller.say
    marks = [panels.beside_map(kit.face(tile)), window.map(played.map_after, [pose])]
    marks += panels.readings(kit, pose, pose)
    shown = say("shown-taken", tile=name_of(tile))
    steps.append(on_the_map(marks, bool(pose.gauges), shown, say("example-take")))
    return Walkthrough(say("example-visiting"), teller.opening(played.beats[0].before), steps)


def _damage(kit: Kit, crash: Crash) -> Walkthrough:
    played, aim = crash
    (beat,), hurts, teller = played.beats, played.of("damage"), Narrator(kit.game, played)
    here = beat.before.cell
    is_near = aim is not None and teller.board.distance(here, aim) == 1
    there = aim if aim is not None and is_near else here
    window = Window(kit, [*beat.path, there])
    caption = f"{teller.beat(beat)} {teller.harm(hurts[0], aim)}"
    burst = window.crash(here, there)
    if len(beat.path) > 1:  # The arrow has the middle of the way.
        burst = window.crash(here, here)
    steps = [_drive(window, played, beat, caption, above=burst)]
    steps += _losing(kit, played.table.health[0], len(hurts))
    return Walkthrough(teller.say("example-hurt"), teller.opening(beat.before), steps)


def _losing(kit: Kit, deck: Sequence[Card], damage: int) -> Iterator[Step]:
    """The health cards that go, then the handicaps that they uncover."""
    lost, left, tall = deck[:damage], deck[damage:], bool(kit.game.gauges)
    marks = [*_health(kit, deck, 12), arrow((26, 16), (35, 16), kit.color(BAD))]
    marks += kit.badge(f"−{damage}", 44, 16, 12, BAD)
    say = messages(kit.game)
    names = say.listed([card.name for card in lost])
    caption = say("example-remove" if left else "example-wrecked", amount=damage, cards=names)
    yield _step(panel(marks, tall), say("shown-health"), caption)
    if not left:
        return
    names = say.listed([f"**{card.name}**" for card in deck[1 : damage + 1]])
    caption = say("example-handicaps", cards=names)
    if damage == 1:
        text = card_text(kit.game, left[0]).replace("\n", " ")
        caption = say("example-handicap", card=name_of(left[0]), text=text)
    # Spread downward, so that every name shows.
    width = CARD if damage == 1 else CARD * 0.8
    drop = 10 / max(damage - 1, 1)
    marks = [
        at(kit.face(card), 14, 15.5 + drop * (rank - (damage - 1) / 2), width, -5)
        for rank, card in enumerate(lost)
    ]
    marks += _health(kit, left, 40)
    yield _step(panel(marks, tall), say("shown-lost", count=damage), caption)


def _health(kit: Kit, deck: Sequence[Card], x: float) -> list[Mark]:
    count = kit.badge(str(len(deck)), x + CARD / 2, 29.5, 7, BAD)
    return [*pile(kit.face(deck[0]), x, 15, CARD, len(deck)), *count] if deck else count


def _speedup(kit: Kit, longer: Replay, shorter: Replay) -> Walkthrough:
    (beat,), slots, back = longer.beats, kit.game.rules.slots, kit.back("vehicle")
    say = messages(kit.game)
    who, chooser = player(say, beat.player), player(say, beat.chooser)

    def step(played: Replay | None, caption: str) -> Step:
        plays = played.of("play") if played else longer.of("play")[:slots]
        turned = {event.slot for event in played.of("turn-up")} if played else range(slots)
        laid = [
            Laid(kit.face(beat.card) if e.slot == beat.slot else back, e.seat, "", e.slot in turned)
            for e in sorted(plays, key=lambda event: event.slot or 0)
        ]
        return _step(panels.row(kit, laid, panels.WIDTH, slots + 1), say("shown-row"), caption)

    added, kept = longer.of("play")[-1], len(shorter.of("turn-up"))
    more = say("example-speedup-add", slot=slots + 1, who=player(say, added.seat))
    fewer = say("example-speedup-remove", slot=slots, count=kept)
    steps = [
        step(None, say("example-speedup", who=who, card=name_of(beat.card), chooser=chooser)),
        step(longer, more),
        step(shorter, fewer),
    ]
    return Walkthrough(beat.card.name, "", steps)


def _collision(kit: Kit, played: Replay) -> Walkthrough:
    (first, second), window = played.beats, Window(kit, _cells(played))
    say, cell = messages(kit.game), second.after.cell
    leaves = say("example-collision-leaves", card=first.card.name)
    follows = say("example-collision-follows", card=second.card.name)
    burst = window.crash(cell, cell)
    lost = [sum(event.crew == crew for event in played.of("damage")) for crew in (0, 1)]
    marks: list[Mark] = []
    for crew, deck in enumerate(played.table.health):
        x = 12.5 + 28 * crew
        marks += [*_health(kit, deck[lost[crew] :], x), at(kit.pawn(crew), x - 7, 28.5, 10)]
    caption = say("example-collision-hurts", amount=lost[0])
    steps = [
        _drive(window, played, first, leaves, [first.after, second.before]),
        _drive(window, played, second, follows, [first.after, second.after], burst),
        _step(panel(marks, bool(kit.game.gauges)), say("shown-healths"), caption),
    ]
    return Walkthrough(say("example-collision"), "", steps)


def _gps(kit: Kit, played: Replay) -> Walkthrough:
    (beat,), card, teller = played.beats, played.of("gps-card")[0].card, Narrator(kit.game, played)
    assert isinstance(card, GpsCard)
    began, tall = beat.before, bool(kit.game.gauges)
    good, bad = (
        sorted(squares(teller.board, *began[:2], each))
        for each in (card.good_squares, card.bad_squares)
    )
    window = Window(kit, [began.cell, *good, *bad], 3)
    marked = [mark for cell in good + bad for mark in window.square(cell, cell in good)]
    turn = began.heading // 90 * 90
    marks = [
        panels.beside_map(kit.face(card), turn),
        window.map(played.table.map, [began]),
        *marked,
    ]
    say = teller.say
    drawn = say("example-gps-drawn", card=name_of(card), heading=heading(say, turn))
    moved = f"{teller.beat(beat)} {say('example-gps-good')}"
    reward = say("example-gps-bonus", text=bonus_text(kit.game, card))
    steps = [
        on_the_map(marks, tall, say("shown-gps-squares"), drawn),
        _drive(window, played, beat, moved, above=marked),
        _step(panels.centred(kit.face(card), tall), say("shown-gps"), reward),
    ]
    return Walkthrough(say("example-gps"), teller.opening(began), steps)
