from typing import Literal

from generator.core.rules import Modify, Rules
from generator.model.words import (
    Lasting,
)
from generator.words.voice import Phrase, Voice


class Order(Lasting):
    """The order in which slots are carried out. `odd-first` is 1, 3, 5, 2, 4."""

    order: Literal["right-to-left", "odd-first", "random"]

    examples = ("{order: odd-first}",)

    def lower(self) -> Rules:
        return (Modify("order", self.order),)

    def phrase(self, voice: Voice) -> Phrase:
        return voice.phrase(f"order-{self.order}")
