"""The small pieces: instruction tokens, start-player and player markers, and pawns."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import ceil

from generator.drawing.colors import INK, WHITE, legible_on, lighten
from generator.drawing.icons import icon
from generator.drawing.picture import Mark, Picture, decor, place, put
from generator.drawing.shapes import circle, polygon, star
from generator.drawing.text import centered
from generator.faces.lettering import lettering
from generator.faces.palette import HIGHLIGHT
from generator.faces.piece import Piece
from generator.faces.scenery.world import vehicle
from generator.faces.style import Style
from generator.faces.tokens.figures import figure_pieces
from generator.faces.tokens.gauges import gauge_pieces
from generator.faces.tokens.parts import (
    MARKER,
    TAG_LETTER,
    TEAMS,
    Team,
    ground,
    least_letters,
    overrun,
    token,
)
from generator.model.first_game import first_players, first_slots
from generator.model.game import Game
from generator.text.messages import messages

_INSTRUCTION, _START_PLAYER, _LEAST_PAWN = 24, 30, 20
PLAYERS = (
    ("cat", "#c2410c"), ("fish", "#1d5fa8"), ("rabbit", "#a8326e"), ("tortoise", "#1f7a45"),
    ("owl", "#7a4a21"), ("butterfly", "#7a3fb0"), ("duck", "#8a6a00"), ("penguin", "#3d4358"),
    ("ladybug", "#b3233a"), ("elephant", "#0b6e75"),
)  # fmt: skip


def tokens(game: Game, style: Style) -> list[Piece]:
    """Those that all games share, then the game's own."""
    pawns, size = [], (pawn_size(style), pawn_size(style))
    for crew, team in enumerate(TEAMS[: game.rules.most_crews]):
        draw = partial(_pawn_marks, game, crew, style)
        id, name = f"pawn-{team.id}", messages(game)("token-pawn", team=team.letter)
        square = token(id, name, size, style, draw, first_game=int(crew == 0))
        pawns.append(replace(square, is_round=True))
    shared = _shared(game, style)
    return [*shared, *pawns, *figure_pieces(game, style), *gauge_pieces(game, style)]


def pawn_size(style: Style) -> float:
    """Small enough to leave a tile's corners in view, and never too small to pick up."""
    return max(_LEAST_PAWN, round(style.tile_size * 0.55))


def pawn(game: Game, crew: int, size: float, bleed: float = 0) -> Picture:
    """Round, and heading up. In colour, since it is also a part of maps."""
    team = TEAMS[crew]
    rim = legible_on(team.color)
    # Anything smaller is only a picture of a pawn, and keeps the smallest one's proportions.
    tag = max(13, least_letters(max(size, _LEAST_PAWN)) / TAG_LETTER)
    marks: list[Mark] = [
        decor([circle(50, 50, 50 + bleed * 100 / size, fill=rim)]),
        circle(50, 50, 49.6, fill=rim, stroke=INK, width=0.7),  # the line to cut on
        decor([circle(50, 50, 46.5, fill=team.color)]),
        decor([circle(50, 48.5, 29, fill=lighten(team.color, 0.45))]),
        *([circle(50, 50, 48, stroke=rim, width=3.4, role="solid")] if crew else []),
        polygon([(50, 4), (59, 16), (41, 16)], fill=INK if crew else HIGHLIGHT, role="solid"),
        put(vehicle(game, 64), 50, 49.5),
        *(team.tag(x, 50, tag, rim) for x in (13, 87)),
    ]
    return Picture(size, size, (place(marks, scale=size / 100),), bleed)


def _pawn_marks(game: Game, crew: int, style: Style) -> list[Mark]:
    return list(pawn(game, crew, pawn_size(style), overrun(style)).marks)


def _shared(game: Game, style: Style) -> Iterator[Piece]:
    rules, kit_slots, say = game.rules, first_slots(game), messages(game, shared=True)
    piece = partial(token, style=style, shared=True, two_sided=True)
    for crew, team in enumerate(TEAMS[: rules.most_crews]):
        for slot in range(1, rules.max_slots + 1):
            id, name = (
                f"instruction-{team.id}{slot}",
                say("token-instruction", team=team.letter, slot=slot),
            )
            draw, in_kit = partial(_instruction, team, slot), crew == 0 and slot <= kit_slots
            yield piece(id, name, (_INSTRUCTION,) * 2, draw=draw, first_game=int(in_kit))
    for crew, team in enumerate(TEAMS[: rules.most_crews]):
        id, name = f"start-player-{team.id}", say("token-start-player", team=team.letter)
        draw = partial(_start_player, game, team)
        yield piece(id, name, (_START_PLAYER,) * 2, draw=draw, first_game=int(crew == 0))
    for seat in range(1, rules.max_players + 1):
        alone = max(seat, rules.min_players)
        in_team = max(ceil(seat / 2), min(rules.min_players, max(rules.min_team_players // 2, 1)))
        yield piece(
            f"player-{seat}",
            say("token-player", seat=seat),
            (MARKER, MARKER),
            draw=partial(_player, seat),
            count=_markers(rules.max_slots, in_team if rules.most_crews > 1 else alone),
            first_game=_markers(kit_slots, alone) if seat <= first_players(rules)[-1] else 0,
        )


def _markers(slots: int, crew: int) -> int:
    """One for each slot that a player could fill, and one to keep, which shows whose they are."""
    return ceil(slots / crew) + 1


def _instruction(team: Team, slot: int) -> list[Mark]:
    middle, ink = _INSTRUCTION / 2, legible_on(team.color)
    return [
        *ground(_INSTRUCTION, _INSTRUCTION, team.color),
        team.frame(middle, middle, 17.4, ink),
        centered(str(slot), middle, middle, 34, ink, max_width=12),
        centered(team.letter, 2.7, 2.8, 7, ink),
    ]


def _start_player(game: Game, team: Team) -> list[Mark]:
    words = messages(game, shared=True)("label-start-player")
    middle, ink = _START_PLAYER / 2, legible_on(team.color)
    return [
        *ground(_START_PLAYER, _START_PLAYER, team.color),
        decor([star(middle, 12.4, 10, 7.6, 14, fill=lighten(team.color, 0.22))]),
        icon("crown", middle, 12, 13, ink),
        centered(words, middle, 25.6, 9, ink, "black", _START_PLAYER - 3, lettering(game)),
        team.tag(4, 4, 4.6, ink),
    ]


def _player(seat: int) -> list[Mark]:
    animal, color = PLAYERS[(seat - 1) % len(PLAYERS)]
    return [
        *ground(MARKER, MARKER, color),
        decor([circle(MARKER / 2, 6.4, 5.2, fill=WHITE)]),
        icon(animal, MARKER / 2, 6.4, 7.4, color),
        centered(str(seat), MARKER / 2, 13.7, 9, WHITE),
    ]
