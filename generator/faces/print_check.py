"""Everything that would spoil a face: text that doesn't fit, and letters, icons or art it lacks."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from generator.drawing.art import read_art
from generator.drawing.fonts import read_font
from generator.drawing.lines import break_lines, measure
from generator.drawing.picture import POINT, Box
from generator.drawing.text import LEADING
from generator.faces.card_art import SMALLEST_ART
from generator.faces.files import locate
from generator.faces.layout import Layout, lay_out
from generator.faces.lettering import FONT_KEYS, lettering
from generator.faces.metrics import Metrics, metrics_of
from generator.faces.proofreading import Proofreader
from generator.faces.scenery_check import check_scenery
from generator.faces.style import Style
from generator.model.cards import Card, GpsCard
from generator.model.game import Game
from generator.problems import NaivigationError, Problem

LEAST_DPI = 200


def check_print(game: Game, style: Style) -> list[Problem]:
    reader = Proofreader(lettering(game))
    problems = [*_fonts(game), *_outline(game, reader), *check_scenery(game, style)]
    for card in game.cards():
        found = [*_words(card, reader), *_art(game, card, style)]
        if card.deck != "tiles":
            found += _fit(game, card, style)
        problems += [replace(problem, card=(card.deck, card.id)) for problem in found]
    return problems


def _fonts(game: Game) -> Iterator[Problem]:
    fonts = game.outline.fonts
    for key in FONT_KEYS:
        if name := getattr(fonts, key):
            at = fonts.origin.at(key) or game.outline.origin.at("fonts", key)
            try:
                font = read_font(locate(name, fonts.origin))
            except NaivigationError as error:
                yield Problem("bad-font", error.message, at, error.hint)
            else:
                if font.is_variable:
                    message = f"{name} is a variable font, and prints at its default weight"
                    hint = "use the font's static file for each weight"
                    yield Problem("variable-font", message, at, hint, "warning")


def _outline(game: Game, reader: Proofreader) -> Iterator[Problem]:
    outline, origin = game.outline, game.outline.origin
    if not game.lone:
        yield from reader.plain(outline.name, "bold", "the game's name", origin, "name")
    yield from reader.plain(outline.tagline, "italic", "the tagline", origin, "tagline")
    yield from reader.icon(outline.icon, origin, "icon")
    for key, term in outline.terms:
        yield from reader.plain(term, "regular", f"'{term}'", origin, "terms", key)
    for number, gauge in enumerate(outline.gauges):
        path = ("gauges", number)
        yield from reader.plain(gauge.name, "bold", f"'{gauge.name}'", origin, *path, "name")
        yield from reader.icon(gauge.icon, origin, *path, "icon")
        for place, symbol in enumerate(gauge.symbols):
            yield from reader.icon(symbol, origin, *path, "symbols", place)


def _words(card: Card, reader: Proofreader) -> Iterator[Problem]:
    origin, named = card.origin, _named(card)
    # An id that is made from the name would only repeat the name's problems.
    yield from [*reader.plain(card.name, "black", f"the name of {named}", origin, "name")] or (
        reader.plain(card.id, "regular", f"the id of {named}", origin, "id")
    )
    yield from reader.marked_up(card.text or "", f"the text of {named}", origin, "text")
    yield from reader.icon(card.icon, origin, "icon")


def _art(game: Game, card: Card, style: Style) -> Iterator[Problem]:
    if not card.art:
        return
    at = card.origin.at("art")
    try:
        path = locate(card.art, card.origin)
    except NaivigationError as error:
        yield Problem("missing-art", error.message, at, error.hint)
        return
    try:
        art = read_art(path)
    except NaivigationError as error:
        yield Problem("bad-art", f"'{card.art}' can't be used: {error.message}", at, error.hint)
        return
    if art.dropped:
        message = f"'{card.art}' will print without its {' and '.join(art.dropped)}"
        hint = "turn them into plain paths, or save the art as a PNG"
        yield Problem("art-simplified", message, at, hint, "warning")
    if card.deck == "tiles":
        box = Box(0, 0, style.tile_size, style.tile_size)
    else:
        height = lay_out(game, card, style.card_size).art_height
        box = metrics_of(style.card_size).middle._replace(height=height)
    if isinstance(card, GpsCard) or box.height < SMALLEST_ART:
        why = "its squares take" if isinstance(card, GpsCard) else "its text takes"
        message = f"the art of {_named(card)} won't be printed: {why} all the room"
        hint = "remove `art`" if isinstance(card, GpsCard) else "shorten the text"
        yield Problem("art-left-out", message, at, hint, "warning")
    elif (dpi := art.dpi(box)) and dpi < LEAST_DPI:
        wanted = " x ".join(str(ceil(side * 300 / dpi)) for side in (art.width, art.height))
        message = f"'{card.art}' will look blurred: it prints at {int(dpi)} dpi, under {LEAST_DPI}"
        yield Problem("low-resolution", message, at, f"{wanted} pixels would be sharp", "warning")


def _fit(game: Game, card: Card, style: Style) -> Iterator[Problem]:
    layout, metrics = lay_out(game, card, style.card_size), metrics_of(style.card_size)
    id_fits = layout.id_width <= metrics.frame.width - 2 * metrics.padding
    if layout.title and layout.blocks is not None and id_fits:
        return
    named, at = _named(card), card.origin.at
    on_card = "on a card of {:g} x {:g} mm".format(*style.card_size)
    if not layout.title:
        message = f"the name of {named} doesn't fit {on_card}"
        yield Problem(
            "name-too-long", message, at("name"), "shorten it, or use a larger --card-size"
        )
    elif not id_fits:
        message = f"the id of {named} doesn't fit {on_card}"
        yield Problem("id-too-long", message, at("id") or at("name"), "give it a shorter `id`")
    if layout.blocks is None:
        message = f"the text of {named} doesn't fit {on_card}, even at {metrics.smallest_size:g} pt"
        yield Problem("text-too-long", message, at("text"), _remedy(game, card, layout, metrics))


def _remedy(game: Game, card: Card, layout: Layout, metrics: Metrics) -> str:
    if card.text is None:
        return "give it a shorter `text` of its own, or use a larger --card-size"
    measured = measure(card.text, lettering(game))
    ems = (metrics.frame.width - 2 * metrics.padding) / (metrics.smallest_size * POINT)
    if (lines := break_lines(measured, ems)) is None:
        return "one word is wider than the card: put a space or a line break in it"
    room = int(layout.most_text / (metrics.smallest_size * POINT * LEADING))
    return f"it takes {len(lines)} lines, and {room} fit: shorten it, or use a larger --card-size"


def _named(card: Card) -> str:
    return f"'{card.name}'" if len(card.name) <= 60 else f"'{card.name[:57]}...'"
