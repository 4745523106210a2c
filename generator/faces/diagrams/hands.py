"""Panels for the cards in the players' hands, and the pile that they are drawn from."""

from generator.core.rules import Modify
from generator.drawing.icons import Icon, icon
from generator.drawing.picture import Mark, place
from generator.drawing.shapes import arrow, rect
from generator.faces.diagrams.props import (
    FACES,
    back,
    badge,
    crown,
    die,
    examples,
    face_down,
    face_up,
    gap,
    hand,
    pile,
    player,
)
from generator.faces.diagrams.row import small_row
from generator.faces.diagrams.stage import Stage, hop
from generator.faces.diagrams.storyboard import EVERYONE

_MOST_HELD = 7


def drawn(stage: Stage, cards: int | None) -> list[Mark]:
    marks = [
        pile(stage, face_down(stage), -13, 4, 0.9),
        hand(stage, [*examples(stage, 2), face_up(stage, FACES[3])], 6, 1, 0.85),
        hop((-13, -4), (1, -8), 5, stage.accent, 1.1),
        *_whose(stage, -9, 16),
    ]
    return [*marks, stage.number(f"+{cards}", 11, -11.5, 24)] if cards else marks


def redrawn(stage: Stage) -> list[Mark]:
    """From the pile to the hand, and from the hand to the bin."""
    if not stage.is_alone:
        bin = badge(stage.tone, "autorenew", 9.5, 8.5, 5.4)
        return [hand(stage, examples(stage, 3), 0, 0), bin, *_whose(stage, 0, -13)]
    return [
        pile(stage, face_down(stage), -21, 5, 0.9),
        hand(stage, examples(stage, 3), 0, 2, 0.95),
        icon("delete", 21, 6, 15, stage.line),
        hop((-21, -3), (-9, -6), 5, stage.accent, 1.1),
        hop((9, -6), (21, -2), 5, stage.accent, 1.1),
        *_whose(stage, 0, -12),
    ]


def shown(stage: Stage) -> list[Mark]:
    eye = icon("eye", 0, -13, 13, stage.accent)
    if stage.who != EVERYONE:
        return [hand(stage, examples(stage, 3), 0, 1), eye, *_whose(stage, 13, 12)]
    reach = 19.5 if stage.is_alone else 10
    held = [hand(stage, examples(stage, 3), 0, 0, 0.75 if stage.is_alone else 0.62)]
    seats = [(-reach, -2, 38), (reach, -2, -38)] + [(0, 4, 0)] * stage.is_alone
    return [eye, *(place(held, x, y, turn=turn) for x, y, turn in seats)]


def laid_open(stage: Stage) -> list[Mark]:
    """Each player has their cards face up in front of them."""
    marks: list[Mark] = [icon("eye", 0, -17, 11, stage.accent)]
    for seat, x in enumerate((-18, 0, 18) if stage.is_alone else (-9, 9)):
        marks.append(player(stage, x, -5, 12))
        cards = [face_up(stage, FACES[(seat + number) % 4]) for number in range(2)]
        marks += [
            place([card], x + side * 4, 8, 0.75) for card, side in zip(cards, (-1, 1), strict=True)
        ]
    return marks


def limited(stage: Stage, rule: Modify) -> list[Mark]:
    usual, is_extra = stage.game.rules.hand, rule.key == "extra_hand"
    limit = max(1, min(int(rule.value) + usual * is_extra, _MOST_HELD))
    lost = rect(-5, -7, 10, 14, 1.2, fill=stage.tone.paper), gap(stage)
    crossed = place([*lost, icon("close-thick", 0, 0, 7, stage.tone.line)])
    cards = [*examples(stage, limit), *[crossed] * (min(usual, _MOST_HELD) - limit)]
    text = f"{rule.value:+}" if is_extra else f"≤{rule.value}"
    return [hand(stage, cards, 0, 0), stage.number(text, 13, 12.5, 22)]


def drawn_late(stage: Stage) -> list[Mark]:
    """The way from the pile to the hand is open only once the row is done."""
    return [
        pile(stage, face_down(stage), -19, 2, 1.1),
        arrow((-10.5, 4), (6, 4), stage.accent, 1.3),
        badge(stage.tone, "pause", -4, 4, 4),
        hand(stage, [examples(stage, 1)[0], gap(stage), gap(stage)], 17, 0, 0.9),
        small_row(stage, 5, -2, -14),
        arrow((-4, -9.6), (-4, -1), stage.accent, 0.8),
    ]


def hidden_deck(stage: Stage, deck: str) -> list[Mark]:
    if not stage.is_alone:
        return [
            pile(stage, face_down(stage, deck), 0, 0, 1.3),
            badge(stage.tone, "eye-off", 7, 9, 5),
        ]
    top = face_up(stage, FACES[0] if deck == "vehicle" else stage.deck(deck)[1], deck)
    return [
        pile(stage, top, -15, 6, 1.05),
        hop((-14, -3.5), (6, -9), 6, stage.accent, 1.3),
        pile(stage, face_down(stage, deck), 11, 3, 1.5),
        badge(stage.tone, "eye-off", 19.5, 13.5, 5.4),
    ]


def forced(stage: Stage, symbol: Icon | None, during: str) -> list[Mark]:
    """The card that must be played, by its symbol or else at random, and on which turns."""
    if symbol:
        cards = [face_down(stage, pale=True), face_up(stage, symbol), face_down(stage, pale=True)]
        sign = badge(stage.tone, "exclamation-thick", 6.6, -11, 3.9)
    else:
        cards = [face_down(stage), back(stage.deck("vehicle")[0], "help"), face_down(stage)]
        sign = die(stage, 5, 8.4, -10, 7.4, 14)
    held = [hand(stage, cards, 0, 0, raised=1), sign]
    if not stage.is_alone:
        return [*held, place(_turns(stage, during), 0, 21, 0.72)]
    side = -1 if during == "last-turn" else 1
    return [place(held, side * 14.5, 0, 1.12), place(_turns(stage, during), -side * 14.5, 9, 0.9)]


def _turns(stage: Stage, during: str) -> list[Mark]:
    """The players in the order of their turns."""
    lit = {"first-turn": [0], "last-turn": [3]}.get(during, [0, 1, 2, 3])
    marks: list[Mark] = [arrow((-15, 6), (16, 6), stage.accent, 0.9)]
    for turn in sorted(range(4), key=lit.__contains__):
        size = 13 if [turn] == lit else 7.4
        marks.append(player(stage, (turn - 1.5) * 7.9, 3.4 - size / 2, size, turn in lit))
    return marks


def _whose(stage: Stage, x: float, y: float) -> list[Mark]:
    """All the players, or the start player."""
    if stage.who == EVERYONE:
        return [player(stage, x + side * 5.6, y, 6.4) for side in (-1, 1, 0)]
    return [player(stage, x, y, 6.4), crown(stage, x, y - 4.3, 4.4)]
