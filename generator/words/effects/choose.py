from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.words import (
    Effect,
    Effects,
    lowered,
)
from generator.words import phrases
from generator.words.effects.move import Move
from generator.words.effects.shift import Shift
from generator.words.effects.turn import Turn
from generator.words.voice import Phrase, Voice


class Choose(Effect):
    """The chooser picks one of 2 to 8 branches, each an effect or a list. `[]` is nothing."""

    choose: Annotated[tuple[Effects, ...], Field(min_length=2, max_length=8)]

    examples = (
        "{choose: [{move: 1}, {repair: 1}]}",
        "{choose: [{move: 1}, [{turn: around}, {repair: 1}], []]}",
    )

    def lower(self) -> Ops:
        return (op.Choose(tuple(map(lowered, self.choose))),)

    def phrase(self, voice: Voice) -> Phrase:
        say, options = voice.say, _options(voice, self.choose)
        if len(options) == 1:
            return options[0]
        whole = Phrase("", phrases.notes_of(options), all(p.command for p in options), "fork")
        if len(options) == 2 and all(map(phrases.is_plain, options)):
            one, other = (option.clause for option in options)
            either = say("choose-either", one=one, other=other)
            alone = not voice.in_sequence
            return whole._replace(
                clause=say("choose-two", one=one, other=other) if alone else either, closed=either
            )
        *first, last = (phrases.closed(voice, option) for option in options)
        return whole._replace(
            clause=say("choose", others=say.joined("list-semicolon", first), last=last)
        )


def _options(voice: Voice, branches: Sequence[Sequence[Effect]]) -> list[Phrase]:
    left, options = [branch for branch in branches if branch], []
    while left:
        branch = left.pop(0)
        both = _either_way(voice, branch, left[0]) if left else None
        options.append(both or phrases.effects_phrase(voice, branch))
        left = left[bool(both) :]
    return options if all(branches) else [*options, voice.phrase("nothing")]


def _either_way(voice: Voice, one: Sequence[Effect], other: Sequence[Effect]) -> Phrase | None:
    """One phrase for two branches that are each other's opposite."""
    match one, other:
        case [Turn(turn=int(angle)) as turn], [Turn(turn=int(back))] if angle == -back:
            return turn.phrase(voice, either_way=True)
        case [Shift() as up], [down] if down == up.model_copy(update={"by": -up.by}):
            return up.phrase(voice, either_way=True)
        case [Move(move=int(tiles), toward="ahead") as move], [back] if back == move.model_copy(
            update={"move": -tiles}
        ):
            return move.phrase(voice, either_way=True)
    return None
