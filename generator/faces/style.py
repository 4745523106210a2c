"""The choices that change how a face looks."""

from dataclasses import dataclass

from generator.model.paper import CARD_SIZES, Ink, Size


@dataclass(frozen=True, slots=True)
class Style:
    ink: Ink = "color"
    card_size: Size = CARD_SIZES["poker"]
    tile_size: float = 55
    bleed: float = 0
    borderless: bool = False
    """Cards lose their white border, and the frame along it, which a machine's drift would show."""
