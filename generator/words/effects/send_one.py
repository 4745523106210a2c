from dataclasses import replace
from typing import Annotated

from pydantic import Field

from generator.core import operations as op
from generator.core.operations import Ops
from generator.model.base import OneOrMore
from generator.model.words import Effect, Effects, lowered
from generator.words import phrases
from generator.words.places import some
from generator.words.voice import Phrase, Voice


class SendOne(Effect):
    """The chooser picks one figure on the map, of up to 12 ids. It does these, as with `send`."""

    send_one: Annotated[tuple[str, ...], Field(min_length=1, max_length=12), OneOrMore]
    do: Effects

    examples = (
        "{send_one: gull, do: {move: 1, toward: any}}",
        "{send_one: [shark, gull], do: {move: 2, toward: wind}}",
    )

    def lower(self) -> Ops:
        do = lowered(self.do)
        return (op.Choose(tuple((op.As(id, do),) for id in self.send_one), "figure"),)

    @property
    def inner(self) -> tuple[Effect, ...]:
        return ()

    def phrase(self, voice: Voice) -> Phrase:
        say, (first, *others) = voice.say, self.send_one
        figures = [say("send-one-option", figure=some(voice, id)) for id in self.send_one]
        picked = replace(voice, figure=voice.figure_called(first), picked=bool(others))
        phrase = phrases.effects_phrase(replace(picked, every_figure=False), self.do)
        return phrases.under(voice, "send-one", phrase, figures=say.listed(figures, "or"))
