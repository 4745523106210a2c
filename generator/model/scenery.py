"""A game's art, as data. Lengths are in hundredths of a tile's side, from its top left."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, InstanceOf
from pydantic.json_schema import SkipJsonSchema

from generator.model.base import Definition, KeyPath, OneOrMore, Origin, Word, one_of
from generator.model.colors import Color

Files = Annotated[tuple[str, ...], Field(min_length=1, max_length=50), OneOrMore]
Length = Annotated[float, Field(ge=0.1, le=300)]
Offset = Annotated[float, Field(ge=-100, le=200)]
Degrees = Annotated[float, Field(ge=-360, le=360)]


class Ground(Word):
    """Fill the tile with a colour. A tile's own `color` takes its place."""

    ground: Color


class Art(Word):
    """Place a picture. Given several, the copies of a tile take them in turn."""

    art: Files
    at: tuple[Offset, Offset] = (50, 50)
    """Where its centre goes."""
    size: Length = 100
    """The length of its longer side."""
    turn: Degrees | Literal["any", "heading"] = 0
    """Degrees clockwise, a different angle on each copy, or along with the tile's heading."""


class Scatter(Word):
    """Strew pictures where there is room: clear of routes, badges and the art before them."""

    scatter: Files
    count: Annotated[int, Field(ge=1, le=100)] = 5
    """How many at most."""
    size: Annotated[tuple[Length, ...], Field(min_length=1, max_length=2), OneOrMore] = (10,)
    """One size, or the smallest and the largest."""
    turn: Degrees | Literal["any"] = 0
    overlap: bool = False
    """They need no room and take none, which suits the texture of the ground."""


class Roads(Word):
    """Roads of this colour, joining the tile's `exits`."""

    roads: Color
    pavement: Color = "#e4e0d6"
    lines: Color = "#ffe9a8"


class Rails(Word):
    """Rails of this colour, along every way that a train can take between the tile's `exits`."""

    rails: Color
    sleepers: Color = "#a3784e"
    ballast: Color = "#cdc2a8"


class Contours(Word):
    """A ring for each step of the tile's `height`, in these colours from the lowest up."""

    contours: Annotated[tuple[Color, ...], Field(min_length=1, max_length=9), OneOrMore]
    top: Annotated[float, Field(ge=5, le=90)] = 30
    """How wide the highest ring is."""


class Include(Word):
    """The layers of another scene."""

    scene: str


Layer = Ground | Art | Scatter | Roads | Rails | Contours | Include
Layers = Annotated[
    tuple[Annotated[Layer, one_of(Layer, "a layer")], ...], Field(max_length=30), OneOrMore
]


class Written(NamedTuple):
    """A layer, with the file that it is written in and its place there."""

    layer: Layer
    origin: Origin
    path: KeyPath


class Scenery(Definition):
    """What scenery.yaml says. Pictures are PNG, JPEG or SVG files, relative to it."""

    scenes: dict[str, Layers] = Field(default_factory=dict, max_length=200)
    """Each is a list of layers, bottom first."""
    default: str | None = None
    """The scene behind a tile that has none."""
    backdrop: str | None = None
    """The scene behind the diagrams on vehicle cards, if not the default one."""
    pawn: str | None = None
    """The vehicle from above, heading up."""
    cover: str | None = None
    """The picture on the rulebook's cover."""
    origin: SkipJsonSchema[InstanceOf[Origin]] = Field(default=Origin(), exclude=True, repr=False)
    inherited: SkipJsonSchema[InstanceOf["Scenery"] | None] = Field(
        default=None, exclude=True, repr=False
    )
    """The scenery of the game that this one extends, which fills in whatever this one lacks."""

    def lineage(self) -> Iterator["Scenery"]:
        yield self
        if self.inherited:
            yield from self.inherited.lineage()

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for each in self.lineage() for name in each.scenes))

    def setting(
        self, key: Literal["default", "backdrop", "pawn", "cover"]
    ) -> tuple[str, Origin] | None:
        """The nearest value of a key, with the file that gives it."""
        given = ((getattr(each, key), each.origin) for each in self.lineage())
        return next(((value, origin) for value, origin in given if value), None)

    def scene(self, name: str) -> list[Written]:
        """A scene's own layers. An unknown scene has none."""
        for each in self.lineage():
            if name in each.scenes:
                layers = enumerate(each.scenes[name])
                return [Written(layer, each.origin, ("scenes", name, n)) for n, layer in layers]
        return []

    def layers(self, name: str) -> list[Written]:
        """A scene with those that it includes spelt out. Each counts once, so nothing loops."""
        seen = {name}
        found: list[Written] = []
        waiting = self.scene(name)[::-1]
        while waiting:
            written = waiting.pop()
            if not isinstance(written.layer, Include):
                found.append(written)
            elif written.layer.scene not in seen:
                seen.add(written.layer.scene)
                waiting += self.scene(written.layer.scene)[::-1]
        return found
