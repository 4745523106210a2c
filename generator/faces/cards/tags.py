"""The labels that sit between a card's art and its text."""

from functools import lru_cache
from typing import NamedTuple

from generator.drawing.colors import WHITE
from generator.drawing.icons import icon
from generator.drawing.picture import POINT, Mark, Shared, place
from generator.drawing.shapes import rect
from generator.drawing.text import CAP_HEIGHT, label, width_of
from generator.faces.cards.arranging import TAG_HEIGHT
from generator.faces.palette import DECK_LOOKS
from generator.faces.tone import Tone
from generator.model.cards import Card, GpsCard, Need, TimeCard
from generator.model.game import Game
from generator.text.fonts import Typeface
from generator.text.messages import messages

NEXT_ROUND_ICON = "skip-next"

_KIND_ICONS = {"offer": "handshake", "rule": "gavel", "event": "alert-decagram"}
_NEED_ICONS: dict[Need, str] = {
    "gps": DECK_LOOKS["gps"].icon,
    "time": DECK_LOOKS["time"].icon,
    "actions": DECK_LOOKS["action"].icon,
    "teams": "account-multiple",
    "discuss": "forum",
    "wildcard": "asterisk",
    "speedup": "speedometer",
}
_SPACING = 0.18
_GAP = 1


class Tag(NamedTuple):
    text: str
    icon: str
    is_need: bool = False


def tags_of(game: Game, card: Card) -> tuple[Tag, ...]:
    def tag(id: str, symbol: str, is_need: bool = False) -> Tag:
        return Tag(messages(game, card.origin.shared)(f"tag-{id}").upper(), symbol, is_need)

    tags = []
    if isinstance(card, TimeCard) and card.kind != "blank":
        tags.append(tag(card.kind, _KIND_ICONS[card.kind]))
    if isinstance(card, GpsCard) and card.lasts_into_next_round:
        tags.append(tag("next-round", NEXT_ROUND_ICON))
    if card.when == "played":
        tags.append(tag("face-up", "eye"))
    # A Discuss card needs the `discuss` option, which goes without saying.
    needs = [need for need in card.needs if need != card.id]
    return (*tags, *(tag(f"needs-{need}", _NEED_ICONS[need], True) for need in needs))


@lru_cache(maxsize=256)
def tag_row(
    tags: tuple[Tag, ...], size: float, room: float, tone: Tone, typeface: Typeface
) -> Shared:
    """Centred on the origin. Where room is short, what a card needs is shown by its icon alone."""
    height = size * TAG_HEIGHT

    def width(tag: Tag) -> float:
        return (
            height * 1.6 + width_of(tag.text, size, "black", _SPACING, typeface)
            if tag.text
            else height
        )

    if sum(width(tag) + _GAP for tag in tags) > room - _GAP:
        tags = tuple(tag._replace(text="") if tag.is_need else tag for tag in tags)
    x = -(sum(width(tag) + _GAP for tag in tags) - _GAP) / 2
    marks: list[Mark] = []
    for tag in tags:
        pale = tag.is_need or tone.ink == "low"
        fill, color = (WHITE, tone.text) if pale else (tone.text, WHITE)
        pill = rect(x, -height / 2, width(tag), height, height, fill=fill, stroke=tone.text)
        marks += [
            pill,
            icon(tag.icon, x + height * (0.66 if tag.text else 0.5), 0, height * 0.7, color),
        ]
        if tag.text:
            baseline = size * POINT * CAP_HEIGHT / 2
            marks.append(
                label(
                    tag.text,
                    x + height * 1.16,
                    baseline,
                    size,
                    color,
                    "black",
                    spacing=_SPACING,
                    typeface=typeface,
                )
            )
        x += width(tag) + _GAP
    return Shared([place(marks, scale=min(1, room / (2 * x)))])
