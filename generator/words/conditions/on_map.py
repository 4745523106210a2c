from collections.abc import Iterator

from generator.core.selectors import (
    PLACES,
    Cells,
    Many,
    Reading,
)
from generator.model.findings import Finding
from generator.words.bounds import Bounded
from generator.words.names import names_in
from generator.words.places import some, tile_called
from generator.words.use import Use
from generator.words.voice import Voice, name_of


class OnMap(Bounded):
    """How many tiles have this id, hold such a figure, or are a `collectible` or a `hole`.

    With no bounds, at least 1.
    """

    on_map: str

    examples = ("{on_map: gull, at_least: 2}",)

    @property
    def reading(self) -> Reading:
        return Many(Cells(self.on_map))

    def clause(self, voice: Voice) -> str:
        if self.on_map in ("collectible", "hole"):
            return self.counting(voice, f"on-map-{self.on_map}")
        if figure := names_in(voice.game).figures.get(self.on_map):
            return self.counting(
                voice, "on-map-figure", name=name_of(figure), figure=some(voice, figure.id)
            )
        return self.counting(voice, "on-map-tile", name=name_of(tile_called(voice, self.on_map)))

    def check(self, use: Use) -> Iterator[Finding]:
        yield from super().check(use)
        if self.on_map in PLACES and self.on_map not in ("collectible", "hole"):
            hint = "write collectible, hole, or the id of a tile or a figure"
            yield use.error(
                "unknown-place", f"counts '{self.on_map}', which is no kind of tile", hint
            )
