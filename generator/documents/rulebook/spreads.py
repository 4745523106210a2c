"""The large figures: what is in the box, and the table before the first turn."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.documents.rulebook.kit import DARK, LINE, Figure, Kit, at, fan, figure, pile
from generator.drawing.colors import WHITE
from generator.drawing.icons import icon
from generator.drawing.picture import Box, Mark, Picture, clipped, place
from generator.drawing.shapes import rect
from generator.drawing.text import centered
from generator.faces.palette import BAD, GOOD
from generator.faces.piece import BASE, Piece
from generator.faces.table import table_picture
from generator.model.cards import NEIGHBOURS, DeckName, GpsCard, Square
from generator.model.options import copies
from generator.model.table import Table
from generator.text.messages import messages

_TOKENS = ("instruction", "start-player", "player", "pawn", "figure")
"""How their ids begin. Those of gauges end in a track or a marker."""
_CELL = 29, 17
_MAP = 70


class Component(NamedTuple):
    figure: Figure
    number: int
    name: str


def components(kit: Kit, first_game: bool = False) -> list[Component]:
    """Every piece of the base game, or of the first-game kit, is counted in one of these."""
    kinds: dict[str, list[Piece]] = {}
    for piece in kit.pieces:
        count = piece.first_game if first_game else piece.count * (piece.section == BASE)
        if count:
            kinds.setdefault(_kind(piece), []).append(piece)
    return [
        _component(kit, kind, some, sum(it.first_game if first_game else it.count for it in some))
        for kind, some in kinds.items()
    ]


def _kind(piece: Piece) -> str:
    if piece.deck != "tokens":
        return piece.deck if piece.deck in ("tiles", "vehicle", "health", "aids") else "card"
    if found := re.search(r"-(track|marker)(-[ab])?$", piece.id):
        return found[1]
    return next(kind for kind in _TOKENS if piece.id.startswith(kind))


def _component(kit: Kit, kind: str, pieces: Sequence[Piece], count: int) -> Component:
    (width, height), name = _CELL, messages(kit.game)("book-piece", kind=kind, count=count)
    x, y = width / 2, height / 2
    shown = [kit.front(piece) for piece in pieces[:3]]
    if kind == "pawn":
        marks = [
            at(kit.pawn(crew), x + 13 * crew - 6.5 * (count - 1), y, 12.5) for crew in range(count)
        ]
    elif kind == "track":
        room = (width - 2) / len(shown) if shown[1:] else 24
        left = x - (len(shown) - 1) * (room + 1) / 2
        marks = [
            at(it, left + n * (room + 1), y, min(room, 15 * it.width / it.height))
            for n, it in enumerate(shown)
        ]
    else:
        marks = fan(shown[::-1] if pieces[0].kind != "token" else shown, x, y - 0.3, 10.4)
    return Component(figure(width, height, marks, name), count, name)


def setup_steps(kit: Kit) -> list[str]:
    """The names of the steps, in the order of their numbers in the picture."""
    return ["map", "pawn", *["gauges"] * bool(kit.game.gauges), "pile", "health", "row"]


def setup_figure(kit: Kit, table: Table) -> Figure:
    game, rules, say = kit.game, kit.game.rules, messages(kit.game)
    picture = table_picture(game, table, kit.style)
    scale = _MAP / max(picture.width, picture.height)
    rim = rect(0, 0, picture.width, picture.height, 2 / scale, stroke=LINE, width=0.15 / scale)
    marks: list[Mark] = [place([clipped(picture.marks, rim), rim], 2, 2, scale)]
    row, column = divmod(table.start_cell, rules.columns)
    tile = kit.style.tile_size * scale
    spots = {"map": (3.2, 3.2), "pawn": (2 + (column + 1) * tile - 1, 3 + row * tile)}

    hand = list(dict.fromkeys(copies(game, "vehicle", table.options)))
    piles = [("pile", say("book-spread-pile"), kit.face(hand[0]))]
    piles.append(("health", say("book-spread-health"), kit.face(table.health[0][0])))
    piles += [("map", say("book-spread-map"), kit.face(spare.tile)) for spare in table.spares[:1]]
    for rank, (step, name, top) in enumerate(piles):
        x = 88 + 24.5 * rank
        marks += [*pile(top, x, 15, 17 if step != "map" else tile), _note(name, x + 0.5, 31.5)]
        spots.setdefault(step, (x - 8.5, 3.6))
    marks += _gauges(kit, spots)

    pitch = min(12.5, 64 / rules.slots)
    for slot in range(rules.slots):
        x, card = 79 + (slot + 0.5) * pitch, pitch * 0.88
        empty = rect(x - card / 2, 50, card, card * 1.4, 0.8, stroke=LINE, dash=(0.8, 0.9))
        marks += [at(kit.instruction(slot), x, 45, card * 0.66), empty._replace(width=0.2)]
    spots["row"] = 78.5, 40
    seat = table.start_players[0]
    cards = [kit.face(hand[n % len(hand)]) for n in range(min(rules.hand, 4))]
    marks += [*fan(cards, 162, 53, 13), at(kit.player(seat), 151.5, 62, 6)]
    marks += [at(kit.token("start-player-a"), 172.5, 61, 9.5)]
    marks += [
        _note(say("book-spread-row"), 79 + pitch * rules.slots / 2, 69.5),
        _note(say("book-spread-hand"), 162, 69.5),
    ]
    for number, step in enumerate(setup_steps(kit), 1):
        marks += kit.badge(str(number), *spots[step], 6, game.outline.color)
    alt = say("book-spread-alt")
    halves = Box(0, 0, _MAP + 5, _MAP + 3), Box(_MAP + 5, 0, 175 - _MAP, _MAP + 3)
    return Figure(Picture(180, _MAP + 3, tuple(marks)), alt, halves)


def _gauges(kit: Kit, spots: dict[str, tuple[float, float]]) -> Iterator[Mark]:
    tracks = [kit.token(f"{g.id}-track{'' if g.shared else '-a'}") for g in kit.game.gauges]
    if tracks:
        scale = min(29 / max(t.width for t in tracks), 36 / sum(t.height + 3 for t in tracks))
        y = 3.0
        spots["gauges"] = 163.5 - tracks[0].width * scale / 2 - 1.5, 3.6
        for track in tracks:
            yield at(track, 163.5, y + track.height * scale / 2, track.width * scale)
            y += (track.height + 3) * scale


def _note(text: str, x: float, y: float) -> Mark:
    return centered(text, x, y, 9, DARK, "italic")


def piece_figure(picture: Picture, name: str, width: float) -> Figure:
    height = width * picture.height / picture.width
    return figure(width, height, [at(picture, width / 2, height / 2, width - 0.3)], name)


def deck_figure(kit: Kit, deck: DeckName) -> Figure:
    """A few of a deck's cards, from all through it."""
    cards = kit.game.deck(deck)
    shown = list(dict.fromkeys(cards[len(cards) * n // 8] for n in (7, 4, 2) if cards))
    say = messages(kit.game)
    alt = say("shown-deck", deck=say(f"deck-{deck}"), names=say.listed([it.name for it in shown]))
    return figure(56, 43, fan([kit.face(card) for card in shown], 28, 20.5, 25.5), alt)


def gps_pattern(kit: Kit, card: GpsCard) -> Figure:
    """The squares round the vehicle, at the size of a thumbnail."""
    side, marks, told = 3.2, list[Mark](), {"good": list[str](), "bad": list[str]()}
    say = messages(kit.game)
    for name, (ahead, right) in NEIGHBOURS.items():
        x, y, square = (1.5 + right) * side, (1.5 - ahead) * side, Square(ahead=ahead, right=right)
        kind = "good" if square in card.good else "bad" if square in card.bad else ""
        fill = {"good": GOOD, "bad": BAD}.get(kind, WHITE) if kit.ink == "color" else WHITE
        marks.append(rect(x - 1.5, y - 1.5, 3, 3, 0.5, fill=fill, stroke=LINE, width=0.1))
        if kind:
            told[kind].append(say("shown-square", square=name))
            sign = "check-bold" if kind == "good" else "close-thick"
            marks.append(icon(sign, x, y, 2.6, WHITE if fill == BAD else DARK))
    marks.append(icon("navigation", 1.5 * side, 1.5 * side, 3, kit.deck_color("gps")))
    lists = {kind: say.listed(names) or say("shown-no-squares") for kind, names in told.items()}
    return figure(3 * side, 3 * side, marks, say("shown-squares", **lists))
