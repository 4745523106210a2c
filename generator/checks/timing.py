"""Words that stand where their moment never comes, found in their lowered form."""

from collections.abc import Iterator

from generator.core import operations as op
from generator.core.rules import Allow, Modify
from generator.core.selectors import Bearing, Cells, Entered, Tally
from generator.model.findings import Finding
from generator.model.words import Lasting
from generator.words.use import Use

_BEFORE_FILLING = ("row_length", "extra_slots", "autopilot")
_WHILE_FILLING = (
    "allow", "hand_limit", "extra_hand", "late_draw", "hidden_pile", "open_hands", "face_up",
    "blind",
)  # fmt: skip


def check_timing(use: Use) -> Iterator[Finding]:
    name, moment = use.word.word, use.moment
    if isinstance(use.word, Lasting):
        yield from _check_lasting(use)
    if moment not in ("filling", "row") and any(map(_needs_waiting_cards, use.parts)):
        message = f"uses '{name}' when no card is waiting in the row"
        yield use.error("never-acts", message, "make it an action card")
    if moment in ("before", "filling") and any(map(_looks_back, use.parts)):
        message = f"uses '{name}' before any card of the round is carried out"
        hint = "let it act later: as a card is revealed, or at the round's end"
        yield use.error("never-acts", message, hint)


def _needs_waiting_cards(part: object) -> bool:
    return isinstance(part, op.Rearrange | op.Mark) or part == op.End("round")


def _looks_back(part: object) -> bool:
    match part:
        case (
            op.Run(card="previous" | "first")
            | op.Jump(to=Cells(name="began" | "before"))
            | Tally(name="moves" | "turns" | "damage" | "collectibles" | "twins" | "row")
            | Bearing(since_began=True)
            | Entered()
        ):
            return True
    return False


def _check_lasting(use: Use) -> Iterator[Finding]:
    """A rule about filling the row is no use if it starts later, and ends with the round."""
    card, name = use.card, use.word.word
    if use.span == "this_round":
        starts = use.moment
    elif use.span == "while" and card.deck in ("vehicle", "action"):
        starts = "filling" if card.when == "played" else "row"
    else:
        return
    keys = {part.key for part in use.parts if isinstance(part, Modify | Allow)}
    if starts in ("before", "between") or any(use.word.parts()):
        return
    late = starts != "filling" and not keys.isdisjoint(_WHILE_FILLING)
    if late or not keys.isdisjoint(_BEFORE_FILLING):
        message = f"has the handicap '{name}', which would start too late in the round to matter"
        hint = f"move it to the health deck, or write do: [{{next_round: [{{{name}: …}}]}}]"
        if late and card.deck in ("vehicle", "action"):
            hint = f"add when: played, or {hint}"
        yield use.error("wrong-deck", message, hint)
