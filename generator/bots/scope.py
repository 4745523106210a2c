"""Which parts of the table some programs can tell apart. A look-ahead leaves out the rest."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from generator.core import operations as op
from generator.core import selectors as sel
from generator.core.rules import On
from generator.core.traits import parts
from generator.engine.choices import Stride
from generator.engine.registers import Registers
from generator.model.game import Game

ON_THE_ROW = op.Rearrange | op.Mark | op.Run | op.Resize
_OF_THE_POSE = frozenset({sel.Distance, sel.Many, sel.Overlap, sel.Bearing})


class Scope(NamedTuple):
    tallies: frozenset[sel.Tally] = frozenset()
    gauges: frozenset[str] = frozenset()
    """Those that are read, and not just set."""
    names: frozenset[str] = frozenset()
    """Of cells, and of directions."""
    tests: frozenset[type] = frozenset()
    """The kinds of selector."""
    events: frozenset[str] = frozenset()
    deeds: frozenset[type] = frozenset()
    """The kinds of operation that act on the row."""

    @staticmethod
    def union(scopes: Iterable["Scope"]) -> "Scope":
        return Scope(*(frozenset().union(*sets) for sets in zip(*scopes, strict=True)))

    def mask(self, registers: Registers) -> int:
        """The fields of a world that are read, besides those that last from round to round."""
        mask = 0
        for tally in self.tallies:
            mask |= registers.named(tally).mask
            if tally.name == "health":
                mask |= registers.damage.mask | registers.repairs.mask
        if "began" in self.names:
            mask |= registers.began.mask
        if "before" in self.names:
            mask |= registers.before.mask
        if sel.Entered in self.tests:
            mask |= sum(field.mask for field in registers.entered)
        return mask

    @property
    def knows_the_pose(self) -> bool:
        return bool(self.gauges or self.tests & _OF_THE_POSE)


@lru_cache(maxsize=8)
def scope_of_pieces(game: Game) -> Scope:
    """Of all but the cards in the row that can act in the middle of any round."""
    outline = game.outline
    own = [card for deck in outline.decks for card in game.deck(deck.id)]
    programs = [card.program for card in (*game.tiles, *outline.always, *outline.figures, *own)]
    gates = [tile.enter_if.lower() for tile in game.tiles if tile.enter_if]
    return Scope.union(map(scope_of, [*programs, *gates, *(goal.test for goal in outline.goals)]))


@lru_cache(maxsize=8)
def tiles_named(game: Game) -> frozenset[str]:
    """The ids of the tiles that something can tell from others that are the same to enter."""
    cards = [card for card in game.cards() if card.deck != "tiles"]
    names = Scope.union(scope_of(card.program) for card in cards).names
    anywhere = names | scope_of_pieces(game).names | {figure.home for figure in game.figures}
    return frozenset(
        tile.id
        for tile in game.tiles
        if "twin" in names or tile.id in anywhere or tile.role == "start"
    )


@lru_cache(maxsize=4096)
def scope_of(node: object) -> Scope:
    tallies, gauges, names = set[sel.Tally](), list[str](), set[str]()
    tests, events, deeds, written = set[type](), set[str](), set[type](), list[str]()
    for part in parts(node):
        match part:
            case sel.Tally():
                tallies.add(part)
            case sel.Level(gauge):
                gauges.append(gauge)
            case op.Add(sel.Level(gauge)) | op.Set(sel.Level(gauge)):
                written.append(gauge)
            case sel.Cells(name) | op.Step(toward=str(name)):
                names.add(name)
            case sel.Squares() | sel.Bearing(since_began=True):
                names.add("began")
            case op.Deliver(deck, card):
                tallies.update(sel.cargo_tallies(deck, card))
            case On(key):
                events.add(key)
        if isinstance(part, ON_THE_ROW):
            deeds.add(type(part))
        if isinstance(part, (sel.Entered, sel.InSlots, *_OF_THE_POSE)):
            tests.add(type(part))
    if isinstance(node, Stride) and isinstance(node.toward, str):
        names.add(node.toward)
    read = {gauge for gauge in gauges if gauges.count(gauge) > written.count(gauge)}
    return Scope(*map(frozenset, (tallies, read, names, tests, events, deeds)))  # type: ignore[arg-type]
