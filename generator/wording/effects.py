"""The words of `do`, alone, in sequence and as choices."""

from collections.abc import Sequence
from itertools import groupby

from generator.model import effects as words
from generator.model.conditions import InSlot
from generator.model.effects import Effect
from generator.wording.conditions import condition_clause
from generator.wording.gauges import gauge_name, reading, shift_clause
from generator.wording.grammar import Phrase, counted, joined, notes_of
from generator.wording.lasting import lasting_phrase
from generator.wording.motion import move_phrase, turn_phrase
from generator.wording.voice import Voice, one_of_slots

_TARGETS = {
    "next": "the **next** instruction",
    "last": "the **last** waiting instruction",
    "any": "**any** waiting instruction",
}
_COMMANDS: dict[tuple[str, object], str] = {
    ("discuss", True): "**talk freely**, even about your hands, until you agree to go on",
    ("swap", "any"): "**swap 2 instructions** that are still waiting",
    ("swap", "neighbours"): "**swap 2 waiting instructions** that lie side by side",
    ("reorder", "reverse"): "**reverse the order** of the waiting instructions",
    ("reorder", "first-to-last"): "send the **next** instruction to the **back** of the line",
    ("reorder", "last-to-first"): "bring the **last** waiting instruction to the **front**",
    ("repeat", "previous"): "**repeat** this round's **previous** vehicle card",
    ("repeat", "first"): "**repeat** this round's **first** vehicle card",
    ("extra", "pile"): "carry out the **top card of the draw pile**",
    ("show_hands", "all"): "**show all hands**, in silence",
    ("redraw", "all"): "**discard all hands** and draw new ones",
    ("gps", "redraw"): "**replace the GPS card** with a new one",
    ("gps", "no-penalty"): "**ignore the bad squares** of this round's GPS card",
    ("gps", "bonus"): "count a **good GPS square** as visited this round",
}
_ONLY_THE_PAWN = "Nothing else is undone."
_OPPOSITES = "Forward and back, left and right, up and down trade places."


def effects_phrase(voice: Voice, effects: Sequence[Effect], led: bool = False) -> Phrase:
    """`led` is for a phrase that will follow a moment or a condition, and its comma."""
    now = [effect for effect in effects if not isinstance(effect, words.NextRound)]
    later = [
        rule
        for effect in effects
        if isinstance(effect, words.NextRound)
        for rule in effect.next_round
    ]
    phrases = [_sequence(voice, now)] if now else []
    if later:
        opening = "the next round has a twist:" if led and not now else "next round,"
        phrases.append(lasting_phrase(voice, later).after(opening))
    return joined(phrases, "; ") if phrases else Phrase("do nothing")


def _sequence(voice: Voice, effects: Sequence[Effect]) -> Phrase:
    phrases = []
    for effect, run in groupby(effects):
        times = len(list(run))
        if isinstance(effect, words.Choose):
            phrase = _choice(voice, effect.choose, alone=len(effects) == 1)
        else:
            phrase = _phrase(voice, effect)
        again = {1: "", 2: ", twice"}.get(times, f", {times} times")
        phrases.append(phrase._replace(clause=phrase.clause + again))
    # What follows a choice or a condition would seem to be a part of its last branch.
    branching = any(isinstance(effect, words.Choose | words.If) for effect in effects[:-1])
    return joined(phrases, "; after that, " if branching else ", then ")


def _phrase(voice: Voice, effect: Effect) -> Phrase:
    match effect:
        case words.Move():
            return move_phrase(voice, effect)
        case words.Turn(turn=turn):
            return turn_phrase(voice, turn)
        case words.If():
            return _branches(voice, effect)
        case words.Invert(invert=target):
            return Phrase(f"make {_TARGETS[target]} do the **opposite**", (_OPPOSITES,))
        case words.Replace() | words.Extra(extra="hand"):
            return _by_chooser(voice, effect)
        case words.ShowHands(show_hands="own") | words.Redraw(redraw="own"):
            return _by_chooser(voice, effect)
        case words.Rewind(rewind=span):
            then = "when the round began" if span == "round" else "before the latest vehicle card"
            return Phrase(f"**put {voice.vehicle} back** as it stood {then}", (_ONLY_THE_PAWN,))
        case words.Speedup(speedup=way):
            return _speedup(voice, way)
        case words.Rotate(rotate=reach):
            tile = {
                "ahead": "**rotate the tile ahead**",
                "near": f"**rotate 1 tile** next to {voice.vehicle}",
                "any": "**rotate any tile**",
            }[reach]
            return Phrase(f"{tile}, if no {voice.terms.vehicle} is on it").after("you may")
    key = (effect.word, getattr(effect, effect.word))
    return Phrase(_COMMANDS.get(key) or _vehicle_command(voice, effect) or _command(voice, effect))


def _by_chooser(voice: Voice, effect: Effect) -> Phrase:
    """Who chooses for an action depends on how actions are played, so its card says "you"."""
    you = voice.card.deck == "action"
    s, whose = ("", "your") if you else ("s", "their")
    match effect:
        case words.Replace(replace=target):
            clause = f"**replace{s}** {_TARGETS[target]} with a card from {whose} hand"
        case words.Extra():
            clause = f"{'carry' if you else 'carries'} out **1 extra card** from {whose} hand"
        case words.ShowHands():
            clause = f"**show{s} {whose} hand**, in silence"
        case _:
            clause = f"**discard{s} {whose} hand** and draw{s} a new one"
    if isinstance(effect, words.Replace | words.Extra):
        clause += f", and draw{s}"
    return Phrase(clause) if you else Phrase(clause).after(voice.chooser)


def _vehicle_command(voice: Voice, effect: Effect) -> str | None:
    match effect:
        case words.Shift(shift=id, by=by):
            return shift_clause(voice.gauge(id), by)
        case words.Set(set=id, to=value):
            return f"set the **{gauge_name(voice.gauge(id))} to {reading(voice.gauge(id), value)}**"
        case words.Warp(warp="start"):
            return "**jump** to the **starting tile**"
        case words.Warp() if voice.card.deck == "tiles":
            return (
                f"**jump** to the {'other' if voice.card.count == 2 else 'next'} {voice.card.name}"
            )
        case words.Warp():
            return f"**jump** to the next copy of the tile that {voice.vehicle} is on"
        case words.Damage(damage=amount):
            return f"take **{amount} damage**"
        case words.Repair(repair=amount):
            return f"**repair {amount}** damage"
    return None


def _command(voice: Voice, effect: Effect) -> str:
    match effect:
        case words.Wildcard() if voice.card.deck == "vehicle":
            return "use this as **any other vehicle card** in the game"
        case words.Wildcard():
            return "carry out **any vehicle card** in the game"
        case words.Cancel(cancel=target):
            return f"**cancel** {_TARGETS[target]}"
        case words.Double(double=target):
            return f"make {_TARGETS[target]} happen **twice**"
        case words.Reveal(reveal=amount):
            return f"**turn up {counted(amount, 'face-down card')}** in the row"
        case words.Draw(draw=amount):
            return f"**draw {counted(amount, 'card')} each**, past the hand limit"
        case words.Time(time=change) if change > 0:
            return f"**regain {counted(change, 'time card')}**"
        case words.Time(time=change):
            return f"discard **{counted(-change, 'time card')}**"
    raise NotImplementedError(effect.word)


def _speedup(voice: Voice, way: str) -> Phrase:
    low, high = voice.rules.min_slots, voice.rules.max_slots
    verb, limit = {
        "either": ("add or remove", f"keep {low} to {high}"),
        "add": ("add", f"{high} at most"),
        "remove": ("remove", f"keep at least {low}"),
    }[way]
    fills = voice.card.deck == "vehicle" and way != "remove"
    notes = ("Whoever played this fills a new slot.",) * fills
    return Phrase(f"**{verb} 1 slot** at the end of the row, for good ({limit})", notes)


def _choice(voice: Voice, branches: Sequence[Sequence[Effect]], alone: bool) -> Phrase:
    left = [branch for branch in branches if branch]
    phrases = []
    while left:
        branch = left.pop(0)
        both = _either_way(voice, branch, left[0]) if left else None
        phrases.append(both or effects_phrase(voice, branch))
        left = left[bool(both) :]
    clauses = [phrase.clause for phrase in phrases]
    if not all(branches):
        clauses.append("do nothing")
    if len(clauses) > 2 or any("," in clause for clause in clauses):
        clause = f"choose one: {'; '.join(clauses[:-1])}; or {clauses[-1]}"
    elif len(clauses) == 2 and not alone:
        clause = f"either {' or '.join(clauses)}"
    else:
        clause = ", or ".join(clauses)
    return Phrase(clause, notes_of(phrases), all(phrase.command for phrase in phrases))


def _either_way(voice: Voice, one: Sequence[Effect], other: Sequence[Effect]) -> Phrase | None:
    """One phrase for two branches that are each other's opposite."""
    match one, other:
        case [words.Turn(turn=int(angle))], [words.Turn(turn=int(back))] if angle == -back:
            return turn_phrase(voice, angle, either_way=True)
        case [words.Shift() as up], [down] if down == up.model_copy(update={"by": -up.by}):
            return Phrase(shift_clause(voice.gauge(up.shift), up.by, either_way=True))
        case [words.Move(move=int(tiles), toward="ahead") as move], [back] if (
            back == move.model_copy(update={"move": -tiles})
        ):
            return move_phrase(voice, move, either_way=True)
    return None


def _branches(voice: Voice, effect: words.If) -> Phrase:
    test, other = f"if {condition_clause(voice, effect.condition)},", "otherwise,"
    if isinstance(effect.condition, InSlot):
        slots = effect.condition.slot
        test = f"in {one_of_slots(slots)},"
        if slots in ("odd", "even"):
            other = f"in an **{'even' if slots == 'odd' else 'odd'}** one,"
    then = effects_phrase(voice, effect.then).after(test)
    if not effect.otherwise:
        return then
    return joined([then, effects_phrase(voice, effect.otherwise).after(other)], "; ")
