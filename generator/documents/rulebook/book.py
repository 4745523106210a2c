"""Everything that the templates set, worked out once for both editions."""

from typing import NamedTuple

from generator.documents.rulebook import modules, spreads
from generator.documents.rulebook.chapter import read_chapter
from generator.documents.rulebook.closeups import closeups
from generator.documents.rulebook.examples import Examples
from generator.documents.rulebook.junctions import typical_forks
from generator.documents.rulebook.kit import DARK, Figure, Kit, figure
from generator.documents.rulebook.legend import legend
from generator.documents.rulebook.walkthroughs import walkthroughs
from generator.drawing.colors import WHITE
from generator.drawing.icons import icon
from generator.drawing.ink import redrawn
from generator.drawing.picture import Mark, put
from generator.drawing.shapes import circle
from generator.faces.icons import known_icon
from generator.faces.palette import DECK_LOOKS, deck_look
from generator.faces.scenery.world import cover
from generator.model.cards import Card, DeckName, GpsCard, TimeCard
from generator.model.game import Game
from generator.model.options import Options
from generator.model.paper import Ink
from generator.model.tiles import Tile
from generator.text.alphabet import alphabetical
from generator.text.messages import messages
from generator.wording import card_text, special_tiles
from generator.wording.modules import rules_about
from generator.wording.players import fewest_in_teams
from generator.wording.ways import way_text
from generator.words.effects.move import Move
from generator.words.effects.rotate import Rotate

_MOST_PICTURED = 24
"""Of a game's own cards or tiles. The index has them all."""


class Entry(NamedTuple):
    card: Card
    text: str


class Book:
    base_chapters = ("box", "setup", "round", "driving", "cards")

    def __init__(self, game: Game, options: Options, ink: Ink, examples: Examples) -> None:
        """The examples are of `game.base`, as is all but the index and the modules' chapters."""
        self.whole, game = Kit(game, ink), game.base
        self.game, self.options, self.ink = game, options, ink
        self.kit = self.whole if self.whole.game is game else Kit(game, ink)
        self.modules = modules.chapters(self.whole)
        self.module_titles = [(chapter.id, (chapter.title,)) for chapter in self.modules]
        self.offers = modules.on_offer(game)
        self.texts = read_chapter(game)
        self.examples, self.round = walkthroughs(self.kit, examples), examples.round
        self.forks = typical_forks(game)
        self.closeups = closeups(self.kit, list(self.forks.values()))
        self.legend = legend(self.kit)
        self.components = spreads.components(self.kit)
        self.setup = spreads.setup_figure(self.kit, examples.table)
        self.setup_steps = spreads.setup_steps(self.kit)
        self.has_teams = fewest_in_teams(game.rules) is not None

        vehicle = game.deck("vehicle")
        self.optional = [c for c in vehicle if c.origin.shared and c.needs]
        self.left_out = [c.name for c in vehicle if not options.allow(c)]
        own, special = [c for c in vehicle if c not in self.optional], special_tiles(game)
        self.own, self.special = own[:_MOST_PICTURED], special[:_MOST_PICTURED]
        self.pictures_all = (self.own, self.special) == (own, special)
        self.start = next(tile for tile in game.tiles if tile.role == "start")
        self.goal = next(tile for tile in game.tiles if tile.role == "collectible")
        self.spares = [tile for tile in game.tiles if game.driving.is_spare(tile)]
        moves = [e for card in vehicle for e in card.effects if isinstance(e, Move)]
        self.ways = {move.toward for move in moves}
        """Where cards can send the vehicle: ahead, toward a collectible, by a compass and so on."""
        self.distances = {move.move for move in moves}
        self.rotates = any(Rotate in card.words for card in game.cards())
        self.ignores_heights = any(move.any_height for move in moves)

    def index(self) -> list[tuple[DeckName, list[Entry]]]:
        game = self.whole.game

        def place(card: Card) -> tuple[object, str]:
            return alphabetical(card.name, game.language.code), card.id

        decks = [(name, sorted(game.deck(name), key=place)) for name in game.deck_names]
        return [(name, [Entry(c, self._entry(c)) for c in cards]) for name, cards in decks if cards]

    def deck_name(self, deck: DeckName) -> str:
        return deck_look(self.whole.game, deck).name

    def text(self, card: Card) -> str:
        text = card_text(self.whole.game.home_of(card), card)
        if isinstance(card, Tile) and not text:
            return " ".join([way_text(self.game, card), *rules_about(self.whole.game, card)])
        return text

    def _entry(self, card: Card) -> str:
        """Its labels and its text, without the bold that helps on a card but clutters a list."""
        say = messages(self.game)
        tags: list[str] = [card.kind] if isinstance(card, TimeCard) and card.kind != "blank" else []
        tags += [f"needs-{need}" for need in card.needs if need != card.id]
        labels = [say(f"tag-{tag}") for tag in tags]
        text = self.text(card) if card.text else self.text(card).replace("**", "")
        return f"*{say.sentence(say.joined('list-comma', labels))}* {text}" if labels else text

    def heading_icon(self, name: str, deck: DeckName) -> Figure:
        symbol = known_icon(self.whole.game, name) or DECK_LOOKS[deck].icon
        marks: list[Mark] = [
            circle(3.5, 3.5, 3.4, fill=WHITE),
            icon(symbol, 3.5, 3.5, 4.8, self.kit.deck_color(deck)),
        ]
        return figure(7, 7, marks, messages(self.game)("shown-emblem"))

    def cover(self, width: float, height: float) -> Figure:
        picture = cover(self.game, self.kit.style, width, height)
        marks = [put(picture, width / 2, height / 2)]
        return figure(width, height, marks, messages(self.game)("shown-world", game=self.game.name))

    def face(self, card: Card, width: float) -> Figure:
        id = "shown-tile" if card.deck == "tiles" else "shown-card"
        alt = messages(self.game)(id, name=card.name)
        return spreads.piece_figure(self.whole.face(card), alt, width)

    def deck(self, deck: DeckName) -> Figure:
        return spreads.deck_figure(self.kit, deck)

    def symbol(self, card: Card) -> Figure:
        """What to know a card by in the index."""
        if isinstance(card, GpsCard):
            return spreads.gps_pattern(self.kit, card)
        if isinstance(card, Tile):
            return self.face(card, 9.6)
        return self.whole.emblem(card.icon, self.whole.deck_color(card.deck), 4.9)

    def icon(self, name: str) -> Figure | None:
        """To stand in a line of text."""
        if not (symbol := known_icon(self.whole.game, name)):
            return None
        return figure(4, 4, redrawn([icon(symbol, 2, 2, 4, DARK)], self.kit.ink), name)
