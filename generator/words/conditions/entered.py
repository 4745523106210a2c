from generator.core import selectors
from generator.core.selectors import (
    Cells,
    Test,
)
from generator.model.words import (
    Condition,
)
from generator.text.messages import Noun
from generator.words.places import place, some, thing
from generator.words.voice import Voice


class Entered(Condition):
    """The vehicle has entered such a place this round."""

    entered: str

    examples = ("{entered: current}",)

    def lower(self) -> Test:
        return selectors.Entered(Cells(self.entered))

    def clause(self, voice: Voice) -> str:
        return voice.say("entered", place=self._place(voice), round=voice.this_round)

    def denial(self, voice: Voice) -> str:
        return voice.say("not-entered", place=self._place(voice), round=voice.this_round)

    def _place(self, voice: Voice) -> Noun:
        found = thing(voice, self.entered)
        return (place if found and found.is_piece else some)(voice, self.entered)
