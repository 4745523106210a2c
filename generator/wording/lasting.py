"""The words of `while`, as clauses that stand alone or follow "this round" or "next round"."""

from collections.abc import Sequence

from generator.model import lasting as words
from generator.model.lasting import Lasting
from generator.wording.grammar import Phrase, counted
from generator.wording.voice import Voice, all_of_slots, one_of_slots

_FIXED: dict[tuple[str, object], str] = {
    ("late_draw", True): "**don't refill hands** until the round is over",
    ("hidden_pile", True): "the draw pile lies **face down**",
    ("open_hands", True): "play with your **hands face up**",
    ("face_up", "all"): "**every card** goes into the row **face up**",
    ("mirror", True): "on cards that turn, **left and right are swapped**",
    ("no_repairs", True): "**repairs do nothing**",
    ("fill", "left-to-right"): "fill the slots from **left to right**",
    ("fill", "right-to-left"): "fill the slots from **right to left**",
    ("fill", "outside-in"): "play only into the **leftmost or rightmost** empty slot",
    ("fill", "adjacent"): "play **next to a filled slot**, once there is one",
    ("fill", "apart"): "never play **next to your own card**",
    ("blind", "first-turn"): "whoever takes the **first turn** plays a **random card** from hand",
    ("blind", "last-turn"): "whoever takes the **last turn** plays a **random card** from hand",
    ("blind", "every-turn"): "on **every turn**, play a **random card** from your hand",
    ("order", "right-to-left"): "carry out the row from **right to left**",
    ("order", "odd-first"): "carry out the **odd slots first**, then the even ones",
    ("order", "random"): "carry out the row in **random order**",
    ("chooser", "player"): "**whoever played** a card makes its choices",
    ("chooser", "next-player"): (
        "the player **left of the start player** makes all choices in the row"
    ),
    ("chooser", "last-player"): "whoever took the **last turn** makes all choices in the row",
    ("chooser", "lot"): "when an instruction offers a choice, **pick at random**",
    ("start_player", "stays"): "the **start player stays the same**, whoever fills slot 1",
    ("start_player", "next-player"): "the **next player clockwise** starts the next round",
    ("start_player", "lot"): "draw the next **start player by lot**",
}


def lasting_phrase(voice: Voice, rules: Sequence[Lasting]) -> Phrase:
    return Phrase(", and ".join(_clause(voice, rule) for rule in rules), command=False)


def _clause(voice: Voice, rule: Lasting) -> str:
    if fixed := _FIXED.get((rule.word, getattr(rule, rule.word))):
        return fixed
    match rule:
        case words.HandLimit(hand_limit=limit):
            return f"your **hand limit** is {limit}"
        case words.FaceUp(face_up=slots):
            return f"cards go **face up** into {all_of_slots(slots)}"
        case words.Opening(opening=slots):
            return f"the start player must **begin** in {one_of_slots(slots)}"
        case words.Forbid(forbid=kind, slots=slots):
            where = "be played" if slots == "all" else f"go in {one_of_slots(slots)}"
            return f"cards that **{voice.does(kind)[0]}** can't {where}"
        case words.MustPlay(must_play=kind, during=turn):
            card = f"a card that **{voice.does(kind)[1]}**"
            if turn == "every-turn":
                return f"if you hold {card}, you **must play** one"
            return f"whoever takes the **{turn.replace('-', ' ')}** must play {card}, if able"
        case words.Autopilot(autopilot=slots):
            return f"fill {all_of_slots(slots)} from the **draw pile** before anyone plays"
        case words.RowLength(row_length=length):
            return f"the row starts with **exactly {counted(length, 'slot')}**"
        case words.ExtraSlots(extra_slots=more):
            return _extra_slots(voice, more)
        case words.Skip(skip=slots):
            return f"fill {all_of_slots(slots)} as usual, but **skip** {_them(slots)}"
        case words.Twice(twice=slots):
            return f"carry out {all_of_slots(slots)} **twice**"
        case words.Shield(shield=amount):
            first = "first" if amount == 1 else f"first {amount}"
            each = " of each round" if voice.card.deck == "health" else ""
            return f"**ignore the {first} damage**{each}, unless you chose it"
    raise NotImplementedError(rule.word)


def _them(slots: object) -> str:
    return "them" if slots in ("ends", "odd", "even", "all") else "it"


def _extra_slots(voice: Voice, more: int) -> str:
    if more < 0:
        return f"the row has **{counted(-more, 'fewer slot')}** ({voice.rules.min_slots} at least)"
    return f"the row has **{counted(more, 'extra slot')}** ({voice.rules.max_slots} at most)"
