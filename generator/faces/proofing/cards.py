"""Everything that would spoil a face: text that doesn't fit, and letters, icons or art it lacks."""

from collections.abc import Iterator
from dataclasses import replace

from generator.bundle import is_bundled
from generator.drawing.picture import Box
from generator.faces.cards.arranging import plan_of
from generator.faces.cards.fields import field, filled
from generator.faces.cards.front import Front
from generator.faces.lettering import FONT_KEYS, lettering, own_font
from generator.faces.palette import AIDS
from generator.faces.proofing.art import check_art
from generator.faces.proofing.backs import check_backs
from generator.faces.proofing.contrast import check_contrast
from generator.faces.proofing.covering import check_covering
from generator.faces.proofing.fields import check_field_names
from generator.faces.proofing.layouts import (
    check_boxes,
    check_choice,
    check_fit,
    check_room,
    check_trim,
    named,
    written_at,
)
from generator.faces.proofing.letters import Proofreader
from generator.faces.proofing.scenery import check_scenery
from generator.faces.style import Style
from generator.faces.tokens.figures import WINDOW
from generator.loading.nodes import KEY
from generator.model.cards import Card, GpsCard
from generator.model.game import DECKS, Game
from generator.model.layouts import PLACEHOLDER
from generator.problems import NaivigationError, Position, Problem, suggest

_ICON_BOX = Box(0, 0, 8, 8)


def check_print(game: Game, style: Style) -> list[Problem]:
    reader = Proofreader(lettering(game), game.styling.icons)
    problems = [*_fonts(game), *_outline(game, reader), *_styling(game, style, reader)]
    problems += [*check_scenery(game, style), *check_backs(game, style)]
    fronts = []
    for card in game.cards():
        found = list(_words(card, reader))
        if card.deck != "tiles":
            front = Front(game.home_of(card), card, style)
            found += [*_fields(front, reader), *_art(front), *check_fit(front)]
            problems += check_choice(game, card.layout, card.origin, "layout")
            problems += check_room(front)
            if front.arrangement.plan.layout.is_sound:
                fronts.append(front)
                problems += check_trim(front)
        elif card.art:
            box = Box(0, 0, style.tile_size, style.tile_size)
            found += check_art(
                card.art, card.origin, card.origin.at("art"), box, card.fit or "fill"
            )
        problems += [replace(problem, card=(card.deck, card.id)) for problem in found]
    problems += _additions(game, reader)
    problems += [*check_field_names(fronts), *check_contrast(fronts), *check_covering(fronts)]
    return list(dict.fromkeys(problems))


def _fonts(game: Game) -> Iterator[Problem]:
    fonts = game.outline.fonts
    for key in FONT_KEYS:
        if name := getattr(fonts, key):
            at = fonts.origin.at(key) or game.outline.origin.at("fonts", key)
            try:
                own_font(name, fonts.origin)
            except NaivigationError as error:
                yield Problem("bad-font", error.message, at, error.hint)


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


def _additions(game: Game, reader: Proofreader) -> Iterator[Problem]:
    """Modules, figures, standing rules, goals and decks of new kinds."""
    outline, origin = game.outline, game.outline.origin
    for module in game.modules:
        yield from reader.plain(module.name, "black", "the module's name", module.origin, "name")
        yield from reader.marked_up(module.text, "the module's text", module.origin, "text")
        yield from reader.icon(module.icon, module.origin, "icon")
        for number, step in enumerate(module.setup):
            yield from reader.marked_up(step, "this step", module.origin, "setup", number)
    for card in (*outline.always, *game.figures):
        yield from _words(card, reader)
    for figure in game.figures:
        if figure.art:
            at, fit = figure.origin.at("art"), figure.fit or "contain"
            yield from check_art(figure.art, figure.origin, at, WINDOW, fit)
    for number, deck in enumerate(outline.decks):
        path = ("decks", number)
        yield from reader.plain(deck.name, "black", f"'{deck.name}'", origin, *path, "name")
        yield from reader.icon(deck.icon, origin, *path, "icon")
    for number, goal in enumerate(outline.goals):
        yield from reader.marked_up(goal.text or "", "this goal", origin, "goals", number, "text")


def _words(card: Card, reader: Proofreader) -> Iterator[Problem]:
    origin, name = card.origin, named(card)
    # An id that is made from the name would only repeat the name's problems.
    yield from [*reader.plain(card.name, "black", f"the name of {name}", origin, "name")] or (
        reader.plain(card.id, "regular", f"the id of {name}", origin, "id")
    )
    yield from reader.marked_up(card.text or "", f"the text of {name}", origin, "text")
    yield from reader.icon(card.icon, origin, "icon")


def _styling(game: Game, style: Style, reader: Proofreader) -> Iterator[Problem]:
    origin = game.outline.origin
    yield from check_choice(game, game.outline.layout, origin, "layout")
    for deck, look in game.outline.looks.items():
        if deck not in (decks := [*DECKS, *game.decks, AIDS]):
            message, hint = f"there is no deck '{deck[:60]}'", suggest(deck, dict.fromkeys(decks))
            yield Problem("unknown-deck", message, origin.at("looks", deck, KEY), hint)
        yield from check_choice(game, look.layout, origin, "looks", deck, "layout")
        yield from reader.icon(look.icon, origin, "looks", deck, "icon")
    for file, home in game.styling.icons.values():
        yield from check_art(file, home, Position(str(home.folder / file)), _ICON_BOX)
    for layout in game.styling.layouts.values():
        yield from check_boxes(layout, style.card_size)
        for part in plan_of(layout, style.card_size).parts.values():
            box, what = part.box, f"the box '{part.name}'"
            yield from reader.marked_up(
                PLACEHOLDER.sub("", box.text or ""), what, box.origin, "text"
            )
            if not PLACEHOLDER.search(box.icon or ""):
                yield from reader.icon(box.icon, box.origin, "icon")


def _fields(front: Front, reader: Proofreader) -> Iterator[Problem]:
    game, card = front.game, front.card
    for part in front.arrangement.boxes if card.fields else ():
        for name in (name for name in part.fields if name in card.fields):
            if part.box.text:
                what = f"the {name} of {named(card)}"
                yield from reader.marked_up(
                    field(game, card, name), what, card.origin, "fields", name
                )
            elif part.box.icon:
                yield from reader.icon(
                    filled(game, card, part.box.icon), card.origin, "fields", name
                )


def _art(front: Front) -> Iterator[Problem]:
    card, has_room = front.card, False
    for part in front.arrangement.boxes:
        if shown := front.illustration(part):
            is_its_art = shown.origin is card.origin
            has_room |= is_its_art
            at = written_at(card, part) if part.fields else part.box.origin.at("picture")
            at = card.origin.at("art") if is_its_art else at
            if min(shown.box.width, shown.box.height) > 0:
                yield from check_art(shown.name, shown.origin, at, shown.box, shown.fit)
    if card.art and not has_room and not is_bundled(card.origin.folder):
        why, hint = "its text takes all the room", "shorten the text"
        if not front.arrangement.plan.shows("art"):
            why, hint = "its layout has no box for it", "add one with `show: art`"
        elif isinstance(card, GpsCard):
            why, hint = "its squares take all the room", "remove `art`, or give it `fit: fill`"
        message, at = f"the art of {named(card)} won't be printed: {why}", card.origin.at("art")
        yield Problem("art-left-out", message, at, hint, "warning")
        yield from check_art(card.art, card.origin, at, Box(0, 0, 1, 1))
