"""The gauges, places, figures, decks and cards that a word names, found in its lowered form."""

from collections.abc import Iterator
from typing import Literal

from generator.core import operations as op
from generator.core.rules import Allow, Modify
from generator.core.selectors import PLACES, Cells, Level, Tally
from generator.model.base import slug
from generator.model.findings import Finding
from generator.model.game import Game
from generator.problems import suggest
from generator.words.names import KINDS, names_in
from generator.words.use import Use

Named = Literal["gauge", "direction", "place", "figure", "piece", "deck", "cards"]


def gauge_hint(game: Game, id: str) -> str:
    return suggest(id, [gauge.id for gauge in game.gauges]) or "list it under gauges in game.yaml"


def check_references(use: Use) -> Iterator[Finding]:
    if use.game.lone:
        return
    references = sorted(filter(None, map(_reference, use.parts)))
    for key, value in use.word:
        written = [it for it in (value if type(value) is tuple else [value]) if isinstance(it, str)]
        for what, name in references:
            # Names that the word brings along itself, as redraw does a hand, need no check.
            if name in (map(slug, written) if what == "cards" else written):
                yield from _check_name(use, what, name, key)


def _reference(part: object) -> tuple[Named, str] | None:
    match part:
        case Level(gauge=name):
            return "gauge", name
        case op.Step(toward=str(name)):
            return "direction", name
        case Cells(name=name):
            return "place", name
        case op.Put(figure=name) if name != "this":
            return "figure", name
        case op.As(figure=name):
            return "figure", name
        case Modify(key="tow", value=str(name)) if name not in ("all", "driving", "none"):
            return "figure", name
        case Modify(key="ignore", value=str(name)) if name != "all":
            return "piece", name
        case op.Flip(deck=name) | Tally(name="held" | "delivered", of=name):
            return "deck", name
        case op.Discard(what=name) if name != "this":
            return "deck", name
        case (
            Tally(name="row", of=name)
            | Modify(key="void" | "doubled" | "inverted", value=str(name))
            | Allow(cards=name)
        ):
            return "cards", name
    return None


def _place_hint(game: Game, name: str, known: list[str]) -> str:
    """The game's own terms are only for printing."""
    for key, term in game.outline.terms:
        if slug(term) == slug(name):
            return f"write '{key.removesuffix('s')}', which stands for the {term}"
    return suggest(name, dict.fromkeys(known))


def _check_name(use: Use, what: Named, name: str, key: str) -> Iterator[Finding]:
    game, names = use.game, names_in(use.game)
    pieces = [*names.tiles, *names.figures]
    match what:
        case "gauge" if not game.gauge(name):
            message = f"uses the gauge '{name}', which {game.name} lacks"
            yield use.error("unknown-gauge", message, gauge_hint(game, name), key)
        case "direction":
            compasses = [gauge.id for gauge in game.gauges if gauge.kind == "compass"]
            if name not in (*op.DIRECTIONS, *compasses, *PLACES, *pieces):
                message = f"moves toward '{name}', which is no direction, compass gauge or place"
                ways = [*op.DIRECTIONS, *compasses, "vehicle", "collectible", "start", *pieces]
                hint = _place_hint(game, name, ways)
                yield use.error("unknown-direction", message, hint, key)
        case "place" if name not in (*PLACES, *pieces):
            message = f"names the place '{name}', which {game.name} lacks"
            hint = _place_hint(game, name, [*PLACES, *pieces])
            yield use.error("unknown-place", message, hint, key)
        case "piece" if name not in pieces:
            message = f"names '{name}', which is no tile or figure of {game.name}"
            yield use.error("unknown-place", message, suggest(name, ["all", *pieces]), key)
        case "figure" if name not in names.figures:
            hint = suggest(name, names.figures) or "list it under figures"
            yield use.error(
                "unknown-figure", f"names the figure '{name}', which {game.name} lacks", hint, key
            )
        case "deck" if name not in names.decks:
            message = f"names the deck '{name}', which is none of {game.name}'s own"
            hint = suggest(name, names.decks) or "list it under decks"
            yield use.error("unknown-deck", message, hint, key)
        case "cards" if name in KINDS:
            if name not in names.kinds:
                message = f"is about {name} cards, but {game.name} has none"
                yield use.warning("never-acts", message, "name another kind of card", key)
        case "cards" if name not in names.cards:
            message = f"names the card '{name}', which can't lie in a row of {game.name}"
            hint = suggest(name, names.cards) or "name a vehicle card or an action card"
            yield use.error("unknown-card", message, hint, key)
