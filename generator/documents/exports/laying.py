"""A dealt table in Tabletop Simulator. Places are millimetres from the middle of the map."""

from collections.abc import Iterable, Iterator

from generator.chance import Chance
from generator.documents.exports.stock import Stock
from generator.documents.exports.things import Thing, bag, deck, moved
from generator.documents.setups.opening import opening_of
from generator.documents.setups.setup import Setup
from generator.drawing.picture import Point
from generator.engine.charting import chart_pile
from generator.faces.palette import AIDS
from generator.faces.piece import EXPANSIONS
from generator.faces.tokens.figures import figure_id
from generator.faces.tokens.gauges import gauge_ids, marker_spot
from generator.faces.tokens.parts import TEAMS
from generator.model.cards import Card
from generator.model.options import copies

_GAP = 12
_TOKEN = 34
"""Room for any small token."""


def lay_table(setup: Setup, stock: Stock) -> list[Thing]:
    """The rows lie below the map and the decks above it. What is not in play is in one bag."""
    table = _Table(setup, stock)
    things = [*table.map(), *table.decks(), *table.rows(), *table.gauges(), *table.markers()]
    return [
        *things,
        moved(bag("box", list(stock.piles())), -table.right - 2 * _TOKEN, -table.bottom),
    ]


class _Table:
    def __init__(self, setup: Setup, stock: Stock) -> None:
        self._game, self._table, self._stock = setup.game, setup.table, stock
        self._opening, self._chance = opening_of(setup), Chance("tabletop").stream(setup.seed)
        self._teams = TEAMS[: setup.table.options.crews]
        self._tile = stock.pieces["tiles", setup.table.map[setup.table.start_cell].tile.id].size[0]
        card = next(piece.size for piece in stock.pieces.values() if piece.kind == "card")
        self._across, self._down = (side + _GAP for side in card)
        self.right = setup.game.rules.columns * self._tile / 2
        self.bottom = setup.game.rules.rows * self._tile / 2

    def map(self) -> Iterator[Thing]:
        table, take = self._table, self._stock.take
        for cell, placed in enumerate(table.map):
            if placed.is_laid:
                tile, rotation, copy = placed
                yield moved(take("tiles", tile.id, copy), *self._middle(cell), rotation)
        if table.unlaid:
            pile = chart_pile(self._game, table.unlaid, self._chance)
            spot = self.right + _GAP + self._tile, self.bottom + self._tile
            yield moved(
                bag("chart", [take("tiles", it.tile.id, it.copy) for it in pile[::-1]]), *spot
            )
        for layer, (tile, _, copy) in enumerate(reversed(table.spares)):
            spot = -self.right - _GAP - self._tile, self.bottom - self._tile / 2
            yield moved(take("tiles", tile.id, copy), *spot, layer=layer)
        for layer, (team, heading) in enumerate(zip(self._teams, table.headings, strict=True), 1):
            pawn = take("tokens", f"pawn-{team.id}")
            yield moved(pawn, *self._middle(table.start_cell), heading, layer)
        for layer, (kind, cell, heading) in enumerate(table.figures, len(self._teams) + 1):
            yield moved(take("tokens", figure_id(kind)), *self._middle(cell), heading, layer)

    def decks(self) -> Iterator[Thing]:
        decks = list(self._decks())
        for number, pile in enumerate(decks):
            x = (number - (len(decks) - 1) / 2) * self._across
            yield moved(pile, x, -self.bottom - _GAP - self._down / 2)

    def rows(self) -> Iterator[Thing]:
        """Each instruction token has room for a card below it."""
        for crew, (team, slots) in enumerate(zip(self._teams, self._opening.slots, strict=True)):
            y = self.bottom + _TOKEN + crew * (_TOKEN + self._down)
            ids = [f"start-player-{team.id}"]
            ids += [f"instruction-{team.id}{slot + 1}" for slot in range(slots)]
            for number, id in enumerate(ids):
                x = (number - (slots + 1) / 2) * self._across
                yield moved(self._stock.take("tokens", id), x, y)

    def gauges(self) -> Iterator[Thing]:
        y = -self.bottom
        for gauge, value in zip(self._game.gauges, self._table.gauges, strict=True):
            for team in (None,) if gauge.shared else self._teams:
                track, marker = gauge_ids(gauge, team)
                width, height = self._stock.pieces["tokens", track].size
                x, y = self.right + _GAP + width / 2, y + height / 2
                right, down = marker_spot(self._game, gauge, value)
                yield moved(self._stock.take("tokens", track), x, y)
                yield moved(self._stock.take("tokens", marker), x + right, y + down, layer=1)
                y += height / 2 + _GAP

    def markers(self) -> Iterator[Thing]:
        """A stack for each player."""
        for seat in range(self._table.options.players):
            row, column = divmod(seat, 2)
            spot = -self.right - (1 + column) * _TOKEN, -self.bottom + (row + 2) * _TOKEN * 0.8
            for layer, marker in enumerate(self._stock.take_all("tokens", f"player-{seat + 1}")):
                yield moved(marker, *spot, layer=layer)

    def _decks(self) -> Iterator[Thing]:
        table, options = self._table, self._table.options
        mixed = table.actions if "actions-mixed" in options else ()
        pile = self._shuffled([*copies(self._game, "vehicle", options), *mixed])
        yield deck("vehicle", pile, face_down=not self._opening.pile_face_up)
        if table.shares_health:
            hidden = "hidden-health" in options
            yield from (deck("health", [card], hidden) for card in self._taken(table.health[0]))
        for name, dealt in (("health", table.health), ("time", table.time)):
            for team, cards in zip(self._teams, dealt, strict=True):
                if cards and not (name == "health" and table.shares_health):
                    title = f"{name} {team.letter}" if options.crews > 1 else name
                    yield deck(title, self._taken(cards))
        if "gps" in options:
            yield deck("gps", self._shuffled(copies(self._game, "gps", options)))
        for own in self._game.outline.decks:
            if pile := self._shuffled(copies(self._game, own.id, options)):
                yield deck(own.id, pile)
        if not mixed:
            yield from (deck("action", [card], False) for card in self._taken(table.actions))
        idle = {section for name, section in EXPANSIONS.items() if name not in self._in_play()}
        aids = [it for it in self._stock.pieces.values() if it.deck == AIDS]
        aids = [aid for aid in aids if aid.section not in idle]
        yield deck(AIDS, [self._stock.take(AIDS, aid.id) for aid in aids], face_down=False)

    def _in_play(self) -> set[str]:
        options = self._table.options
        return {*options.chosen, *(["action"] if "actions" in options else [])}

    def _shuffled(self, cards: Iterable[Card]) -> list[Thing]:
        return self._taken(self._chance.shuffled(list(cards), lambda card: card.id))

    def _taken(self, cards: Iterable[Card]) -> list[Thing]:
        return [self._stock.take(card.deck, card.id) for card in cards]

    def _middle(self, cell: int) -> Point:
        row, column = divmod(cell, self._game.rules.columns)
        return (column + 0.5) * self._tile - self.right, (row + 0.5) * self._tile - self.bottom
