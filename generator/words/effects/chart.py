from collections.abc import Iterator
from typing import Literal

from generator.core import operations as op
from generator.core.operations import Ops
from generator.core.selectors import Cells
from generator.model.findings import Finding
from generator.model.words import Effect
from generator.words.use import Use
from generator.words.voice import Phrase, Voice


class Chart(Effect):
    """On a map that grows, lay the chart pile's top tile on each empty place among these."""

    chart: Literal["near", "line"]

    examples = ("{chart: near}", "{chart: line}")

    def lower(self) -> Ops:
        return (op.Chart(Cells(self.chart)),)

    def phrase(self, voice: Voice) -> Phrase:
        phrase = voice.phrase(f"chart-{self.chart}", mover=voice.mover)
        return phrase.noting(voice.say("chart-note", mover=voice.mover))

    def check(self, use: Use) -> Iterator[Finding]:
        if not use.game.lone and not use.game.rules.uncharted:
            message = f"lays tiles, but the map of {use.game.name} has no empty place"
            yield use.warning("never-acts", message, "set uncharted under rules")
