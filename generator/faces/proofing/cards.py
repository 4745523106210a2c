"""Everything that would spoil a face: text that doesn't fit, and letters, icons or art it lacks."""

from collections.abc import Iterator
from dataclasses import replace

from generator.drawing.picture import POINT, Box
from generator.drawing.text import LEADING
from generator.faces.cards.art import SMALLEST_ART
from generator.faces.cards.layout import Layout, lay_out
from generator.faces.cards.metrics import Metrics, metrics_of
from generator.faces.files import locate
from generator.faces.lettering import FONT_KEYS, lettering
from generator.faces.proofing.art import check_art
from generator.faces.proofing.letters import Proofreader
from generator.faces.proofing.scenery import check_scenery
from generator.faces.style import Style
from generator.model.cards import Card, GpsCard
from generator.model.game import Game
from generator.problems import NaivigationError, Problem
from generator.text.fonts import read_font
from generator.text.lines import break_lines, measure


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
    at, box = card.origin.at("art"), Box(0, 0, style.tile_size, style.tile_size)
    if card.deck != "tiles":
        layout, metrics = lay_out(game, card, style.card_size), metrics_of(style.card_size)
        box = metrics.middle._replace(height=layout.art_height - metrics.overlap(layout.tags))
    if isinstance(card, GpsCard) or box.height < SMALLEST_ART:
        why = "its squares take" if isinstance(card, GpsCard) else "its text takes"
        message = f"the art of {_named(card)} won't be printed: {why} all the room"
        hint = "remove `art`" if isinstance(card, GpsCard) else "shorten the text"
        yield Problem("art-left-out", message, at, hint, "warning")
    yield from check_art(card.art, card.origin, at, box._replace(height=max(box.height, 1)))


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
