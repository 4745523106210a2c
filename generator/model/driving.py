"""How a game's vehicle moves, visits and comes to harm."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from generator.model.base import Definition, mistake, whole_number
from generator.model.colors import Color
from generator.model.tiles import Tile

DamageDone = Annotated[int, Field(ge=0, le=20)]


def _read_start(value: object) -> object:
    if value != "random" and whole_number(value) is None:
        raise mistake("bad-value", f"a gauge can't start at '{value}'", "write a number, or random")
    return value if value == "random" else whole_number(value)


class Gauge(Definition):
    """A bounded number with a printed track."""

    id: str
    name: str
    min: Annotated[int, Field(ge=-9, le=20)] = 0
    max: Annotated[int, Field(ge=-9, le=20)]
    start: Annotated[
        int | Literal["random"],
        PlainValidator(_read_start, json_schema_input_type=int | Literal["random"]),
    ] = 0
    kind: Literal["scale", "dial", "compass"] = "scale"
    """A scale stops at its ends. A dial goes round. A compass is a dial: 0 is north, 3 west."""
    shared: bool = False
    """There is one for the table, not one for each team."""
    strain: DamageDone = 0
    """The damage for pushing a scale past an end."""
    icon: str | None = None
    color: Color | None = None
    symbols: tuple[str, ...] = ()
    """An icon for each value, lowest first, printed in place of its number."""

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.min >= self.max:
            raise mistake("bad-gauge", "a gauge's max must be above its min", "raise max")
        if self.start != "random" and self.start not in self.values:
            hint = f"give it a start from {self.min} to {self.max}"
            raise mistake("bad-gauge", f"this gauge can't start at {self.start}", hint)
        if self.kind == "compass" and self.values != range(4):
            raise mistake("bad-gauge", "a compass runs from 0 to 3", "write max: 3")
        if self.symbols and len(self.symbols) != len(self.values):
            hint = f"list {len(self.values)} icons"
            raise mistake("bad-gauge", "a gauge needs one symbol for each value", hint)
        return self

    @property
    def values(self) -> range:
        return range(self.min, self.max + 1)


class Driving(Definition):
    headings: Annotated[Literal[4, 8], BeforeValidator(whole_number)] = 4
    """With 8, a diagonal step takes either of its two axes, by choice."""
    edge: Literal["wall", "wrap"] = "wall"
    """Whether the map's edge stops the vehicle, or brings it in on the far side."""
    edge_damage: DamageDone = 1
    crash_damage: DamageDone = 1
    """For a step that a tile blocks."""
    network: Literal["none", "roads", "rails"] = "none"
    """Roads can be left, at a price. Rails can't, and the vehicle turns with them."""
    off_road_damage: DamageDone = 1
    """At the end of a round in which any step was not along a road."""
    visit: Literal["enter", "stop"] = "enter"
    """Whether entering a collectible takes it, or an instruction has to end there."""
    altitude: str | None = None
    """The gauge that must be above a tile's height, and equal to a collectible's for a visit."""
    switch: str | None = None
    """The gauge that picks the exit at junctions of track."""
    chooser: Literal["start-player", "player"] = "start-player"
    """Who makes a vehicle card's choices: the start player, or whoever played it."""

    def is_spare(self, tile: Tile) -> bool:
        """Whether the tile can take a collectible's place, at any rotation, and hinder nothing."""
        crossing = self.network == "none" or len(set(tile.exits)) == 4
        hinders = tile.blocked or tile.height or tile.do or tile.enter_if
        special = hinders or tile.text or tile.needs or tile.on_map
        return tile.role == "plain" and crossing and not special
