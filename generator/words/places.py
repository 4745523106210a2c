"""What a text calls the cells that a word names, and the ways to move."""

from typing import NamedTuple

from generator.core.operations import DIRECTIONS
from generator.core.selectors import PLACES
from generator.model.tiles import Tile
from generator.text.messages import Noun
from generator.words.names import names_in
from generator.words.voice import Voice, gauge_noun, name_of

_OPPOSITES = {"left": "right", "north": "south", "east": "west"}
_OPPOSITES |= {back: way for way, back in _OPPOSITES.items()}


class Thing(NamedTuple):
    """A kind of tile or piece, as against a place that is found from where the mover stands."""

    noun: Noun
    unique: bool
    is_piece: bool = False


def thing(voice: Voice, name: str) -> Thing | None:
    say, names = voice.say, names_in(voice.game)
    if name in ("vehicle", "collectible"):
        return Thing(say.term(name), unique=name == "vehicle", is_piece=name == "vehicle")
    if name in ("start", "edge", "hole"):
        return Thing(say.noun(f"thing-{name}"), unique=name == "start")
    if name in PLACES:
        return None
    if figure := names.figures.get(name):
        return Thing(name_of(figure), figure.count == 1, is_piece=True)
    tile = tile_called(voice, name)
    return Thing(say.noun("thing-tile", name=name_of(tile)), tile.count == 1)


def tile_called(voice: Voice, id: str) -> Tile:
    """A deck on its own has no map, so any id passes for a tile's."""
    return names_in(voice.game).tiles.get(id) or Tile(id=id, name=id.replace("-", " "), count=2)


def place(voice: Voice, name: str, within: int | None = None) -> Noun:
    """One of the cells, for the chooser to pick."""
    found, cells = thing(voice, name), any_of(voice, name)
    if found and found.is_piece:
        cells = voice.say.noun("place-under", piece=cells)
    return cells if within is None else voice.say.noun("place-within", place=cells, steps=within)


def any_of(voice: Voice, name: str) -> Noun:
    return _with_article(voice, name, "place-any")


def some(voice: Voice, name: str) -> Noun:
    return _with_article(voice, name, "place-a")


def nearest(voice: Voice, name: str) -> Noun:
    return _with_article(voice, name, "place-nearest")


def place_notes(voice: Voice, name: str) -> tuple[str, ...]:
    return (voice.say("place-mirror-note"),) if name == "mirror" else ()


def way(voice: Voice, toward: str, backward: bool = False) -> str:
    say = voice.say
    if toward == "any":
        return say("way-either" if voice.on_rails else "way-any")
    if toward in _OPPOSITES:
        return say(f"way-{_OPPOSITES[toward] if backward else toward}")
    back = "-back" if backward else ""
    if toward in DIRECTIONS:
        return say(f"way-{toward}{back}")
    names = names_in(voice.game)
    on_map = toward in PLACES or toward in names.tiles or toward in names.figures
    if on_map and not any(g.id == toward and g.kind == "compass" for g in voice.gauges):
        return say(f"way-toward{back}", place=nearest(voice, toward))
    return say(f"way-compass{back}", gauge=gauge_noun(voice.gauge(toward)))


def _with_article(voice: Voice, name: str, article: str) -> Noun:
    say, card = voice.say, voice.card
    if found := thing(voice, name):
        return say.noun("place-the" if found.unique else article, thing=found.noun)
    if card.deck == "tiles" and not voice.figure:
        if name == "here":
            return say.noun("place-this")
        if name == "twin":
            return say.noun("place-other" if card.count == 2 else "place-next", name=name_of(card))
    return say.noun("place-anywhere" if name == "any" else f"place-{name}", mover=voice.mover)
