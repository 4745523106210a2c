from generator.core.selectors import (
    Tally,
    Test,
    Within,
)
from generator.model.base import Flag
from generator.model.words import (
    Condition,
)
from generator.words.voice import Voice


class Twins(Condition):
    """Two neighbouring slots hold cards of the same name, both turned up."""

    twins: Flag

    examples = ("{twins: true}",)

    def lower(self) -> Test:
        return Within(Tally("twins"), 1)

    def clause(self, voice: Voice) -> str:
        return voice.say("twins")

    def denial(self, voice: Voice) -> str:
        return voice.say("no-twins")
