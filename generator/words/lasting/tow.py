from generator.core.rules import Modify, Rules
from generator.model.words import Lasting
from generator.words.places import some
from generator.words.voice import Phrase, Voice


class Tow(Lasting):
    """Figures with this id that are on the vehicle's tile go along with it, and take its heading.

    They and the vehicle never block each other. `all` is every figure, `driving` each that drives,
    and `none` suspends older rules.
    """

    tow: str

    examples = ("{tow: gull}", "{tow: none}")

    def lower(self) -> Rules:
        return (Modify("tow", self.tow),)

    def phrase(self, voice: Voice) -> Phrase:
        if self.tow in ("all", "driving", "none"):
            return voice.phrase(f"tow-{self.tow}")
        return voice.phrase("tow", figure=some(voice, self.tow))
