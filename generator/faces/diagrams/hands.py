"""Panels for the cards in the players' hands, and the pile that they are drawn from."""

from generator.core.rules import Modify
from generator.drawing.icons import Icon, icon
from generator.drawing.picture import Mark, place
from generator.drawing.shapes import arrow, rect
from generator.faces.diagrams.props import (
    FACES,
    amount,
    back,
    badge,
    die,
    discards,
    examples,
    face_down,
    face_up,
    fan,
    gap,
    hand,
    label,
    pile,
    player,
)
from generator.faces.diagrams.row import round_sign
from generator.faces.diagrams.stage import Stage, hop
from generator.faces.diagrams.storyboard import EVERYONE

_MOST_HELD = 7


def drawn(stage: Stage, cards: int | None) -> list[Mark]:
    if cards and not stage.is_alone:
        return _in_hand(stage, amount(stage, cards, 10.5, 10, 20))
    marks = [
        pile(stage, -15, 0, 0.9),
        hand(stage, examples(stage, 3), 6, 2, 0.8),
        hop((-15, -8), (0, -7.5), 5, stage.accent, 1.1),
        *_whose(stage, -12.5, 13.4),
    ]
    return [*marks, amount(stage, cards, 11.5, -11, 20)] if cards else marks


def redrawn(stage: Stage) -> list[Mark]:
    """From the pile to the hand, and from the hand to the discards."""
    if not stage.is_alone:
        return _in_hand(stage, badge(stage, "autorenew", 10, 10, 5))
    return [
        pile(stage, -22, 7, 0.9),
        hand(stage, examples(stage, 3), 0, 3, 0.9),
        discards(stage, 22, 8, 14),
        hop((-22, -1), (-11, -4.5), 5, stage.accent, 1.1),
        hop((11, -4.5), (22, 0), 5, stage.accent, 1.1),
        *_whose(stage, 0, -11),
    ]


def shown(stage: Stage) -> list[Mark]:
    if stage.who != EVERYONE or not stage.is_alone:
        return _in_hand(stage, badge(stage, "eye", 10, 10, 5))
    hands = [hand(stage, examples(stage, 3), 0, 0, 0.85)]
    seats = [place(hands, 14.5 * side, 4, turn=-14 * side) for side in (-1, 1)]
    return [*seats, badge(stage, "eye", 0, -11, 6)]


def laid_open(stage: Stage) -> list[Mark]:
    """Each player has their cards face up in front of them."""
    marks: list[Mark] = [badge(stage, "eye", 0, -16.5, 4.6)]
    for seat, x in enumerate((-18, 0, 18) if stage.is_alone else (-9, 9)):
        marks.append(player(stage, x, -4, 12, seat=seat))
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
    return [hand(stage, cards, 0, 0), label(stage, text, 13.5, 12.5, 19)]


def drawn_late(stage: Stage) -> list[Mark]:
    """The way from the pile to the hand is open only once the row is done."""
    return [
        pile(stage, -20, 5, 1.1),
        arrow((-11.5, 7), (6, 7), stage.accent, 1.3),
        badge(stage, "pause", -4.5, 7, 4),
        hand(stage, [examples(stage, 1)[0], gap(stage), gap(stage)], 18, 4, 0.8),
        place(round_sign(stage, is_over=True), -4.5, -13, 0.85),
    ]


def hidden_deck(stage: Stage, deck: str) -> list[Mark]:
    if not stage.is_alone:
        return [
            pile(stage, 0, 0, 1.3, deck),
            badge(stage, "eye-off", 7, 9, 5),
        ]
    top = FACES[0] if deck == "vehicle" else stage.deck(deck)[1]
    return [
        pile(stage, -15, 6, 1.05, deck, top),
        hop((-14, -3.5), (6, -9), 6, stage.accent, 1.3),
        pile(stage, 11, 3, 1.5, deck),
        badge(stage, "eye-off", 19.5, 13.5, 5.4),
    ]


def forced(stage: Stage, symbol: Icon | None, during: str) -> list[Mark]:
    """The card that must be played, by its symbol or else at random, and on which turns."""
    if symbol:
        cards = [face_down(stage, pale=True), face_up(stage, symbol), face_down(stage, pale=True)]
        sign = badge(stage, "exclamation-thick", 6.6, -12.4, 3.9)
    else:
        cards = [face_down(stage), back(stage.deck("vehicle")[0], "help"), face_down(stage)]
        sign = die(stage, 5, 8.6, -11.4, 7.4, 14)
    if not stage.is_alone:
        return [fan(cards, 0, -1.4, raised=1), sign, place(_turns(stage, during), 0, 13.6, 0.72)]
    held = [hand(stage, cards, 0, 0, raised=1), sign]
    side = -1 if during == "last-turn" else 1
    return [place(held, side * 14.5, 0, 1.02), place(_turns(stage, during), -side * 14.5, 9, 0.9)]


def _turns(stage: Stage, during: str) -> list[Mark]:
    """The players in the order of their turns."""
    lit = {"first-turn": [0], "last-turn": [3]}.get(during, [0, 1, 2, 3])
    marks: list[Mark] = [arrow((-15, 6), (16, 6), stage.accent, 0.9)]
    for turn in sorted(range(4), key=lit.__contains__):
        size = 13 if [turn] == lit else 7.4
        marks.append(player(stage, (turn - 1.5) * 7.9, 3.4 - size / 2, size, turn in lit, turn))
    return marks


def _in_hand(stage: Stage, sign: Mark) -> list[Mark]:
    """What happens to a hand, in little width."""
    return [hand(stage, examples(stage, 3), 0, 0, 0.9), sign, *_whose(stage, 0, -13)]


def _whose(stage: Stage, x: float, y: float) -> list[Mark]:
    """All the players, or one."""
    if stage.who == EVERYONE:
        return [player(stage, x + side * 5.8, y, 7, seat=side) for side in (-1, 1, 0)]
    return [player(stage, x, y, 8)]
