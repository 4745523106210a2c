from collections.abc import Sequence
from dataclasses import replace

from generator.core import operations as op
from generator.core import traits
from generator.core.operations import Ops
from generator.model.standing import Figure
from generator.model.words import (
    Effect,
    Effects,
    lowered,
)
from generator.words import phrases
from generator.words.voice import Phrase, Voice, name_of

_MOVES = op.Step | op.Face | op.Jump
"""Their sentences name the figure."""
_STEERS = op.If | op.Choose | op.Roll | op.Repeat


class Send(Effect):
    """Each figure with this id does these, in place of the vehicle."""

    send: str
    do: Effects

    examples = (
        "{send: shark, do: {move: 1, toward: vehicle}}",
        "{send: gull, do: {move: 2, toward: wind}}",
    )

    def lower(self) -> Ops:
        return (op.As(self.send, lowered(self.do)),)

    @property
    def inner(self) -> tuple[Effect, ...]:
        return ()

    def phrase(self, voice: Voice) -> Phrase:
        return sent(voice, voice.figure_called(self.send), self.do)


def sent(voice: Voice, figure: Figure, effects: Sequence[Effect]) -> Phrase:
    ops = [part for part in traits.parts(lowered(effects)) if isinstance(part, op.Op)]
    one_move = len(ops) == 1 and isinstance(ops[0], _MOVES)
    several = figure.count != 1
    phrase = phrases.effects_phrase(
        replace(voice, figure=figure, picked=False, every_figure=one_move and several), effects
    )
    if one_move or (ops and not several and all(isinstance(o, _MOVES | _STEERS) for o in ops)):
        return phrase
    return phrases.under(voice, "send", phrase, figure=name_of(figure))
