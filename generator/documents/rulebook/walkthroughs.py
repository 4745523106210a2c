"""Each replay as a strip of pictures with captions."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from generator.documents.rulebook import panels
from generator.documents.rulebook.examples import Crash, Examples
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
from generator.model.tiles import HEADING_NAMES
from generator.text.markup import plain
from generator.wording import bonus_text, card_text
from generator.wording.grammar import counted, listed, ordinal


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
        "round": _round(kit, examples.round) if examples.round else None,
        "visit": _visit(kit, examples.visit) if examples.visit else None,
        "damage": _damage(kit, examples.damage) if examples.damage else None,
        "speedup": _speedup(kit, *examples.speedup) if examples.speedup else None,
        "collision": _collision(kit, examples.collision) if examples.collision else None,
        "gps": _gps(kit, examples.gps) if examples.gps else None,
    }


def _step(picture: Picture, shown: str, caption: str) -> Step:
    return Step(Figure(picture, f"{shown}. {plain(caption)}"), caption)


def _on_the_map(marks: Iterable[Mark], tall: bool, shown: str, caption: str) -> Step:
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
    shown = f"The card in slot {beat.slot + 1}, and the map after it"
    return _on_the_map(marks, bool(after.gauges), shown, caption)


def _cells(played: Replay) -> list[int]:
    return [cell for beat in played.beats for cell in beat.path]


def _round(kit: Kit, played: Replay) -> Walkthrough:
    teller, window = Narrator(kit.game, played), Window(kit, _cells(played), 3)
    plays = [(event.slot or 0, event.seat or 0) for event in played.of("play")]
    laid = {
        slot: Laid(kit.back("vehicle"), seat, ordinal(turn))
        for turn, (slot, seat) in enumerate(plays, 1)
    }
    row = panels.row(kit, [laid[slot] for slot in sorted(laid)], panels.WIDTH)
    turns = [f"{player(seat)} slot {slot + 1}" for slot, seat in plays]
    turns[0] = turns[0].replace(" ", " takes ", 1)
    filling = f"**Filling the row.** {listed(turns)}."
    steps = [_step(panels.centred(row, bool(kit.game.gauges)), "The row, face down", filling)]
    steps += [_drive(window, played, beat, teller.beat(beat)) for beat in played.beats]
    players = [player(seat) for seat in range(played.table.options.players)]
    opening = f"{listed(players)} play{'s' * (len(players) == 1)} on the map from the setup. "
    opening += f"{player(plays[0][1])} is the start player."
    closing = f"The row is discarded. {player(played.next_start_player)} filled slot 1, "
    closing += "and so starts the next round."
    opening += f" {teller.opening(played.beats[0].before)}"
    return Walkthrough("A whole round", opening, steps, closing)


def _visit(kit: Kit, played: Replay) -> Walkthrough:
    teller, window = Narrator(kit.game, played), Window(kit, _cells(played))
    steps = [_drive(window, played, beat, teller.beat(beat)) for beat in played.beats]
    visit, pose = played.of("collect")[0], played.beats[-1].after
    tile, terms = played.table.map[visit.amount].tile, kit.game.outline.terms
    marks = [panels.beside_map(kit.face(tile)), window.map(played.map_after, [pose])]
    marks += panels.readings(kit, pose, pose)
    caption = f"**Take the tile**, and lay one from the tile deck under the {terms.vehicle}."
    steps.append(_on_the_map(marks, bool(pose.gauges), f"{tile.name}, off the map", caption))
    return Walkthrough("A visit", teller.opening(played.beats[0].before), steps)


def _damage(kit: Kit, crash: Crash) -> Walkthrough:
    played, aim = crash
    (beat,), hurts, teller = played.beats, played.of("damage"), Narrator(kit.game, played)
    here = beat.before.cell
    is_near = aim is not None and teller.board.distance(here, aim) == 1
    there = aim if aim is not None and is_near else here
    window = Window(kit, [*beat.path, there])
    told = teller.beat(beat) if len(beat.path) > 1 else f"**{beat.card.name}.**"
    caption = f"{told} {teller.harm(hurts[0], aim)}"
    burst = window.crash(here, there)
    if len(beat.path) > 1:  # The arrow has the middle of the way.
        burst = window.crash(here, here)
    steps = [_drive(window, played, beat, caption, above=burst)]
    steps += _losing(kit, played.table.health[0], len(hurts))
    return Walkthrough("Taking damage", teller.opening(beat.before), steps)


def _losing(kit: Kit, deck: Sequence[Card], damage: int) -> Iterator[Step]:
    """The health cards that go, then the handicaps that they uncover."""
    lost, left, tall = deck[:damage], deck[damage:], bool(kit.game.gauges)
    marks = [*_health(kit, deck, 12), arrow((26, 16), (35, 16), kit.color(BAD))]
    marks += kit.badge(f"−{damage}", 44, 16, 12, BAD)
    cards, them = ("health card", "it") if damage == 1 else (f"{damage} health cards", "them")
    caption = f"**{damage} damage.** Remove the top {cards}, {listed([c.name for c in lost])}"
    caption += f", but keep {them} in view." if left else ". None is left, so **you lose**."
    yield _step(panel(marks, tall), "The health deck", caption)
    if not left:
        return
    names = listed([f"**{card.name}**" for card in deck[1 : damage + 1]], "and then")
    caption = f"{names} are uncovered. Each applies as well."
    if damage == 1:
        caption = f"{names} now applies too: " + card_text(kit.game, left[0]).replace("\n", " ")
    # Spread downward, so that every name shows.
    width = CARD if damage == 1 else CARD * 0.8
    drop = 10 / max(damage - 1, 1)
    marks = [
        at(kit.face(card), 14, 15.5 + drop * (rank - (damage - 1) / 2), width, -5)
        for rank, card in enumerate(lost)
    ]
    marks += _health(kit, left, 40)
    yield _step(panel(marks, tall), f"{counted(damage, 'lost card')} beside the deck", caption)


def _health(kit: Kit, deck: Sequence[Card], x: float) -> list[Mark]:
    count = kit.badge(str(len(deck)), x + CARD / 2, 29.5, 7, BAD)
    return [*pile(kit.face(deck[0]), x, 15, CARD, len(deck)), *count] if deck else count


def _speedup(kit: Kit, longer: Replay, shorter: Replay) -> Walkthrough:
    (beat,), slots, back = longer.beats, kit.game.rules.slots, kit.back("vehicle")
    who, chooser = player(beat.player or 0), player(beat.chooser or 0)

    def step(played: Replay | None, caption: str) -> Step:
        plays = played.of("play") if played else longer.of("play")[:slots]
        turned = {event.slot for event in played.of("turn-up")} if played else range(slots)
        laid = [
            Laid(kit.face(beat.card) if e.slot == beat.slot else back, e.seat, "", e.slot in turned)
            for e in sorted(plays, key=lambda event: event.slot or 0)
        ]
        return _step(panels.row(kit, laid, panels.WIDTH, slots + 1), "The row", caption)

    added, kept = longer.of("play")[-1], len(shorter.of("turn-up"))
    more = f"**Either add** token {slots + 1}: {player(added.seat or 0)} fills its slot, and draws."
    fewer = f"**Or remove** token {slots}: only {counted(kept, 'card')} are carried out."
    steps = [
        step(None, f"{who}'s **{beat.card.name}** is turned up, and {chooser} chooses."),
        step(longer, more),
        step(shorter, fewer),
    ]
    return Walkthrough(beat.card.name, "", steps)


def _collision(kit: Kit, played: Replay) -> Walkthrough:
    (first, second), window = played.beats, Window(kit, _cells(played))
    vehicle, cell = kit.game.outline.terms.vehicle, second.after.cell
    leaves = f"**A1: {first.card.name}.** Team A's {vehicle} leaves the tile that they shared."
    follows = f"**B1: {second.card.name}.** Team B's follows, and enters the tile where A's stands."
    burst = window.crash(cell, cell)
    lost = [sum(event.crew == crew for event in played.of("damage")) for crew in (0, 1)]
    marks: list[Mark] = []
    for crew, deck in enumerate(played.table.health):
        x = 12.5 + 28 * crew
        marks += [*_health(kit, deck[lost[crew] :], x), at(kit.pawn(crew), x - 7, 28.5, 10)]
    caption = f"**A collision!** Each team takes {lost[0]} damage. Both pawns stay there."
    steps = [
        _drive(window, played, first, leaves, [first.after, second.before]),
        _drive(window, played, second, follows, [first.after, second.after], burst),
        _step(panel(marks, bool(kit.game.gauges)), "Both teams' health decks", caption),
    ]
    return Walkthrough("A collision", "", steps)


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
    drawn = f"**{card.name}** is drawn, and laid down pointing {HEADING_NAMES[turn]}. "
    drawn += "That fixes its squares for the round."
    reward = f"**The round ends.** The bonus applies: {bonus_text(kit.game, card)}"
    steps = [
        _on_the_map(marks, tall, "The GPS card, and its squares on the map", drawn),
        _drive(window, played, beat, f"{teller.beat(beat)} That is a good square.", above=marked),
        _step(panels.centred(kit.face(card), tall), "The GPS card", reward),
    ]
    return Walkthrough("A GPS card", teller.opening(began), steps)
