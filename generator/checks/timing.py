"""Words that stand where their moment never comes."""

from collections.abc import Iterator
from typing import Literal

from generator.checks.findings import Finding, warning
from generator.checks.uses import Use
from generator.model import effects, lasting
from generator.model.base import Word
from generator.model.cards import Card, TimeCard, When
from generator.model.conditions import Condition, Count, Facing, InSlot, Twins

Moment = Literal["before", "filling", "row", "between", "after"]
"""Before the first turn, while the row is filled, while it is carried out, or after that.

An event happens `between`: before or after, by choice.
"""

_MOMENTS: dict[When, Moment] = {"round-start": "before", "played": "filling", "round-end": "after"}
_ON_TILES = effects.Motion | effects.Damage | effects.Repair | effects.Choose | effects.If
_ON_WAITING_CARDS = (
    effects.Swap | effects.Reorder | effects.Cancel | effects.Double | effects.Invert
    | effects.Reveal | effects.Replace
)  # fmt: skip
_ON_THE_PAST = effects.Repeat | effects.Rewind | Count | Facing | Twins
_BEFORE_FILLING = lasting.RowLength | lasting.ExtraSlots | lasting.Autopilot
_WHILE_FILLING = (
    lasting.Restriction | lasting.HandLimit | lasting.LateDraw | lasting.HiddenPile
    | lasting.OpenHands | lasting.FaceUp | lasting.Blind
)  # fmt: skip


def check_timing(card: Card, use: Use) -> Iterator[Finding]:
    word, name = use.word, use.word.word
    if card.deck == "tiles":
        if use.key != "while" and not isinstance(word, _ON_TILES | Condition):
            hint = "a tile can move, turn, shift, set, warp, damage, repair, choose and test"
            yield Finding("wrong-deck", use.path, f"is a tile, so it can't use '{name}'", hint)
    elif use.key == "while":
        yield from _check_lasting(card, use)
    else:
        yield from _check_moment(_moment(card, use), use)
    if _redraws_gps(word) and isinstance(card, TimeCard) and card.kind != "rule":
        message = "replaces the GPS card before there is one, or after it has been settled"
        yield Finding("never-acts", use.path, message, "make it an action card")
    if isinstance(word, InSlot) and card.deck not in ("vehicle", "action"):
        hint = "only vehicle and action cards can ask for their slot"
        yield Finding("never-true", use.path, "is never in a slot", hint)


def _redraws_gps(word: Word) -> bool:
    return isinstance(word, effects.Gps) and word.gps == "redraw"


def _moment(card: Card, use: Use) -> Moment:
    if use.key in ("bonus", "penalty"):
        return "after"
    if isinstance(card, TimeCard) and card.kind != "rule":
        return "between" if card.kind == "event" else "before"
    return _MOMENTS.get(card.when, "row")


def _check_moment(moment: Moment, use: Use) -> Iterator[Finding]:
    word, name = use.word, use.word.word
    if isinstance(word, _ON_WAITING_CARDS) and moment not in ("filling", "row"):
        message = f"uses '{name}' when no card is waiting in the row"
        yield Finding("never-acts", use.path, message, "make it an action card")
    if isinstance(word, _ON_THE_PAST) and moment in ("before", "filling"):
        message = f"uses '{name}' before any card of the round is carried out"
        hint = "let it act later: as a card is revealed, or at the round's end"
        yield Finding("never-acts", use.path, message, hint)
    if isinstance(word, effects.Gps) and moment == "after":
        message = "changes the GPS card after it has been settled"
        yield Finding("never-acts", use.path, message, "make it an action card or an offer")


def _check_lasting(card: Card, use: Use) -> Iterator[Finding]:
    word, name = use.word, use.word.word
    hint = f"move it to the health deck, or write do: [{{next_round: [{{{name}: …}}]}}]"
    late = isinstance(word, _WHILE_FILLING) and card.when != "played"
    if card.deck in ("vehicle", "action") and (late or isinstance(word, _BEFORE_FILLING)):
        message = f"has the handicap '{name}', which would start too late in the round to matter"
        if late:
            hint = f"add when: played, or {hint}"
        yield Finding("wrong-deck", use.path, message, hint)
    if card.deck != "health":
        return
    match word:
        case (
            lasting.Skip(skip="all")
            | lasting.Autopilot(autopilot="all")
            | lasting.Forbid(forbid="moving", slots="all")
        ):
            message = "leaves the players no way to drive for the rest of the game"
            yield warning("ruinous", use.path, message, "name some slots only, such as 'first'")
