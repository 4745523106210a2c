from generator.core.rules import Modify, Rules
from generator.model.words import (
    Lasting,
)
from generator.words.names import names_in
from generator.words.places import any_of, tile_called
from generator.words.voice import Phrase, Voice, name_of


class Ignore(Lasting):
    """The tiles or figures with this id don't act on the vehicle. `all` is every one."""

    ignore: str

    examples = ("{ignore: whirlpool}", "{ignore: shark}")

    def lower(self) -> Rules:
        return (Modify("ignore", self.ignore),)

    def phrase(self, voice: Voice) -> Phrase:
        if self.ignore == "all":
            return voice.phrase("ignore-all")
        if self.ignore in names_in(voice.game).figures:
            return voice.phrase("ignore-figure", figure=any_of(voice, self.ignore))
        return voice.phrase("ignore-tile", name=name_of(tile_called(voice, self.ignore)))
