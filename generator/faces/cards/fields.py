"""What a layout can print of a card."""

from functools import lru_cache

from generator.core.operations import Add, Face, Step
from generator.core.selectors import Level
from generator.drawing.icons import Icon
from generator.faces.icons import known_icon
from generator.faces.palette import AIDS, deck_look, look_of
from generator.loading.layouts import built_in_layouts
from generator.model.base import slug
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.layouts import PLACEHOLDER, STANDARD, Layout
from generator.wording import card_text

_ONE_OF_A_KIND = ("vehicle", AIDS)  # the decks whose cards are told apart by their badges


def layout_of(game: Game, card: Card) -> Layout:
    """The card's own, its deck's or the game's. An unknown one is left to the print check."""
    name = card.layout or look_of(game, card.deck).layout or game.outline.layout
    own, ours = game.styling.layouts, built_in_layouts()
    name = name if name and (name in own or name in ours) else STANDARD
    return own.get(name) or ours[name]


def color_of(game: Game, card: Card) -> str:
    if card.color:
        return card.color
    if card.deck == "vehicle" and not card.origin.shared:
        return look_of(game, "vehicle").color or game.outline.color
    return deck_look(game, card.deck).color


def field(game: Game, card: Card, name: str) -> str:
    match name:
        case "name" | "id" | "count" | "art":
            return str(getattr(card, name) or "")
        case "text":
            return card_text(game, card)
        case "deck":
            return deck_look(game, card.deck).name
        case "game":
            return game.name
        case "icon":
            return _icon_name(game, card)
        case "badge":
            own = card.deck in _ONE_OF_A_KIND
            return _icon_name(game, card) if own else deck_look(game, card.deck).icon
    return (card.fields.get(name) or "").strip()


def filled(game: Game, card: Card, template: str) -> str:
    start, rest = _cut_up(template)
    return start + "".join([field(game, card, name) + after for name, after in rest])


@lru_cache(maxsize=256)
def _cut_up(template: str) -> tuple[str, list[tuple[str, str]]]:
    """What it starts with, and then each field that it names, with the words after that."""
    start, *rest = PLACEHOLDER.split(template)
    return start, [*zip(map(slug, rest[::2]), rest[1::2], strict=True)]


def symbol_of(game: Game, card: Card) -> Icon:
    return known_icon(game, _icon_name(game, card)) or "cards"


def _icon_name(game: Game, card: Card) -> str:
    """Its own icon, or else one for the first thing that it does, or else its deck's."""
    if card.icon and known_icon(game, card.icon):
        return card.icon
    match card.program.do[:1] if card.deck == "vehicle" else ():
        case [Step(distance, "ahead")]:
            return (
                "arrow-down-bold" if isinstance(distance, int) and distance < 0 else "arrow-up-bold"
            )
        case [Step(int(distance), "left" | "right" as side)] if distance > 0:
            return f"arrow-{side}-bold"
        case [Face(angle, None)] if angle % 180:
            return "rotate-right" if angle % 360 < 180 else "rotate-left"
        case [Face(first, int(last))] if first * last >= 0 and max(-first, last) < 180:
            return "rotate-right" if last > 0 else "rotate-left"
        case [Face()]:
            return "rotate-360"
        case [Add(Level(name), step)] if gauge := game.gauge(name):
            if gauge.kind != "scale":
                return gauge.icon if gauge.icon and known_icon(game, gauge.icon) else "gauge"
            return "chevron-double-up" if step > 0 else "chevron-double-down"
    return deck_look(game, card.deck).icon
