"""start-here.pdf: what to print, a gentle table, and the rules for just that table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import ModuleType
from typing import NamedTuple

from generator.documents.rulebook import modules, spreads
from generator.documents.rulebook.book import Book
from generator.documents.rulebook.examples import round_on
from generator.documents.rulebook.kit import Figure
from generator.documents.rulebook.legend import legend
from generator.documents.rulebook.paper import Printed, Typesetter, leaf_for
from generator.documents.rulebook.walkthroughs import Walkthrough, whole_round
from generator.documents.setups.checklist import spares_text
from generator.documents.setups.page import map_with_key
from generator.documents.setups.setup import Setup
from generator.documents.sheets.document import PageRange
from generator.documents.sheets.press import Press
from generator.drawing.ink import inked
from generator.faces.piece import FIRST_GAME, REST, Section
from generator.model.first_game import first_players
from generator.model.options import copies
from generator.model.paper import PAPERS, Page
from generator.model.tiles import HEADING_NAMES
from generator.text.messages import Messages, messages
from generator.wording.table import cell_name
from generator.words.voice import gauge_noun, reading

MOST_PAGES = 4
_MAP = 118
_SHRINK = 0.96


class Printing(NamedTuple):
    """How the sheets were printed."""

    press: Press
    ranges: Mapping[str, Sequence[PageRange]]
    """By file: `own`, and `shared` if the pieces of all games have a file of their own."""

    def of(self, section: Section) -> dict[str, PageRange]:
        return {file: it for file, all in self.ranges.items() for it in all if it.id == section.id}


def start_here_pdf(
    library: ModuleType, book: Book, setup: Setup, printing: Printing, page: Page
) -> Printed:
    """A game with more to say than four pages hold is set in smaller type."""
    setter, start = Typesetter(library, book), _Start(book, setup, printing)
    zoom = min(side / usual for side, usual in zip(page.paper, PAPERS["any"], strict=True))
    while True:
        leaf = leaf_for(page, zoom)
        document = setter.pages(replace(leaf, paged=False), "start", played=setup.game, start=start)
        if len(document.pages) <= MOST_PAGES:
            return setter.write(document, zoom)
        zoom *= min(_SHRINK, ((MOST_PAGES + 1) / len(document.pages)) ** 0.5)


class _Start:
    """What start.html sets, besides the book."""

    def __init__(self, book: Book, setup: Setup, printing: Printing) -> None:
        game, table, say = setup.game, setup.table, messages(setup.game)
        self.setup, self.press = setup, printing.press
        self.most_players = first_players(game.rules)[-1]
        kit = printing.of(FIRST_GAME)
        self.pages, self.rest = _pages(say, kit), _pages(say, printing.of(REST))
        self.sheets = sum(pages.sheets for pages in kit.values())
        self.cuts = sum(pages.cuts for pages in kit.values())
        self.components = spreads.components(book.whole, first_game=True)
        self.legend = legend(book.kit, first_game=True)
        self.map = Figure(inked(map_with_key(setup, _MAP), book.ink), say("start-map-alt"))
        self.spares, self.cell = spares_text(setup), cell_name(game, table.start_cell)
        self.heading = say(HEADING_NAMES[table.headings[0]])
        self.gauges = [
            (gauge_noun(gauge), reading(say, gauge, value))
            for gauge, value in zip(game.gauges, table.gauges, strict=True)
        ]
        dealt = {card.id for card in copies(game, "vehicle", table.options)}
        self.laid = {it.tile for it in (*table.map, *table.unlaid)}
        self.cards = [card for card in (*book.own, *book.optional) if card.id in dealt]
        self.tiles = [it for it in book.special if it.id in {tile.id for tile in self.laid}]
        self.handicaps = list(dict.fromkeys(copies(game, "health", table.options)))
        self.chapters = [it for it in book.modules if it.id == modules.OWN_RULES]
        self.modules = [module.name for module in game.modules]
        """Those that the kit can't be played without. Their chapters are in the rulebook."""
        self.examples: dict[str, Walkthrough | None] = {"round": None}
        if played := round_on(game, table):
            self.examples["round"] = whole_round(book.whole if game.modules else book.kit, played)
        elif book.round:
            self.examples["round"] = whole_round(book.kit, book.round, elsewhere=True)


def _pages(say: Messages, ranges: Mapping[str, PageRange]) -> str:
    def span(pages: PageRange) -> str:
        id = "start-page-range" if pages.last > pages.first else "start-page"
        return say(id, first=pages.first, last=pages.last)

    return say.listed([say(f"start-pages-{file}", range=span(it)) for file, it in ranges.items()])
