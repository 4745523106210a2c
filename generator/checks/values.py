"""A word's numbers, against the row and the vehicle's headings."""

from collections.abc import Iterator

from generator.checks.findings import Finding, warning
from generator.checks.uses import Use
from generator.model import lasting
from generator.model.conditions import Count, GaugeIs, InSlot
from generator.model.effects import Arc, Move, Shift, Time, Turn
from generator.model.game import Game
from generator.model.rules import Rules

_NAME_SLOTS = (
    InSlot | lasting.FaceUp | lasting.Opening | lasting.Autopilot | lasting.Skip | lasting.Twice
)


def check_values(game: Game, use: Use) -> Iterator[Finding]:
    yield from _check_row(game.rules, use)
    match use.word:
        case (
            Move(move=0)
            | Turn(turn=0)
            | Shift(by=0)
            | Time(time=0)
            | lasting.ExtraSlots(extra_slots=0)
        ):
            message = f"has a '{use.word.word}' of 0, which changes nothing"
            yield warning("never-acts", use.path, message, "write another number, or remove it")
        case Turn(turn=turn):
            yield from _check_turn(45 if game.lone else 360 // game.driving.headings, turn, use)
        case Count(at_least=low, at_most=int(high)) if max(low or 0, 0) > high:
            message = "waits for a count that can't come about"
            yield Finding("never-true", use.path, message, "raise at_most")
        case GaugeIs(at_least=int(low), at_most=int(high)) if low > high and game.lone:
            yield Finding("never-true", use.path, "has at_least above at_most", "swap the two")


def _check_turn(step: int, turn: int | Arc, use: Use) -> Iterator[Finding]:
    for angle in (turn.first, turn.last) if isinstance(turn, Arc) else (turn,):
        if angle % step:
            message = f"turns by {angle}°, but the vehicle has {360 // step} headings"
            yield Finding("bad-heading", use.path, message, f"write a multiple of {step}")
            return
    if isinstance(turn, Arc) and turn.first > turn.last:
        message = f"has an arc that runs backward, from {turn.first} to {turn.last}"
        hint = "arcs run clockwise: write the lower angle first, as in {from: 135, to: 225}"
        yield warning("bad-arc", use.path, message, hint)


def _check_row(rules: Rules, use: Use) -> Iterator[Finding]:
    word, path = use.word, use.path
    hint = f"a row has {rules.min_slots} to {rules.max_slots} slots"
    slots = getattr(word, word.word) if isinstance(word, _NAME_SLOTS) else None
    if isinstance(word, lasting.Forbid):
        slots, path = word.slots, (*use.holder, "slots")
    if isinstance(slots, int) and slots > rules.max_slots:
        yield Finding("bad-slots", path, f"names slot {slots}, which no row has", hint)
    match word:
        case lasting.RowLength(row_length=n) if not rules.min_slots <= n <= rules.max_slots:
            yield Finding("bad-slots", path, f"asks for a row of {n}", hint)
        case lasting.ExtraSlots(extra_slots=n) if abs(n) > rules.max_slots - rules.min_slots:
            yield Finding("bad-slots", path, f"changes the row's length by {n}", hint)
