"""Games made up for the dealer, and a check of a dealt map that shares no code with its judge."""

from collections import defaultdict, deque
from dataclasses import replace
from itertools import product

from generator.engine.board import Board, Ground, Pose
from generator.engine.lookahead import effects_of, ways
from generator.model.driving import Driving, Gauge
from generator.model.effects import If, Move
from tests.support.scenario import built_in, card

GAMES = ("spaceships", "cars", "sails", "flights", "trains")


def variant(base="plain", driving=None, gauges=None, rules=None, **decks):
    """A game with some parts replaced. A card is a line of YAML."""
    game = built_in(base)
    changes = {} if driving is None else {"driving": Driving(**driving)}
    if gauges is not None:
        changes["gauges"] = tuple(Gauge(**gauge) for gauge in gauges)
    decks = {name: tuple(card(text, name) for text in cards) for name, cards in decks.items()}
    return replace(
        game,
        outline=game.outline.model_copy(update=changes),
        rules=game.rules.model_copy(update=rules or {}),
        decks={**game.decks, **decks},
    )


def with_cards(game, deck, *cards):
    added = tuple(card(text, deck) for text in cards)
    return replace(game, decks={**game.decks, deck: (*game.decks[deck], *added)})


def landmarks(more="", collectibles=5):
    return [
        f"name: start, role: start, {more}",
        f"name: prize, role: collectible, count: {collectibles}, {more}",
    ]


def stranded(game, table):
    """The collectibles for which some history might leave no harmless way there and back.

    It follows every card from every pose of the real map, and keeps the harmless ways that enter
    no collectible's cell. Those are open whatever has been taken. If they lead from the starting
    pose to a visit, and from each such visit back to that pose, with any spare at any rotation or
    a hole in the collectible's place, then visits can follow one another in any order.
    """
    board = Board.of(game, table.map)
    slots = game.rules.slots
    moves = [
        (effects_of(design), (slot, slots))
        for design in game.deck("vehicle")
        if design.kinds and not any(map(_follows_collectibles, design.effects))
        for slot in range(2 if If in design.words else 1)
    ]

    def harmless(board, pose):
        found = (way for effects, place in moves for way in ways(board, pose, effects, place))
        return [way for way in found if way.damage <= 0 and not way.off_road]

    home = Pose(table.start_cell, table.headings[0], table.gauges)
    sources, arrivals = defaultdict(set), defaultdict(set)

    def outward(pose):
        for way in harmless(board, pose):
            touched = [cell for cell in way.entered if cell in board.collectibles]
            if not touched:
                sources[way.pose].add(pose)
                yield way.pose
            elif list(way.visited) == touched == [way.pose.cell]:
                arrivals[way.pose.cell].add(way.pose)

    list(_reached(home, outward))
    homeward = set(_reached(home, sources.__getitem__))

    def gets_home(after, arrival):
        def onward(pose):
            for way in harmless(after, pose):
                if set(way.entered).isdisjoint(after.collectibles):
                    yield way.pose

        return not homeward.isdisjoint(_reached(arrival, onward))

    designs = {spare.tile: spare for spare in table.spares}.values()
    spares = [Ground.of(s).rotated(turn) for s, turn in product(designs, (0, 90, 180, 270))]
    return {
        cell
        for cell in board.collectibles
        if not arrivals[cell]
        or not all(
            gets_home(board.changed(cell, left), arrival)
            for left in (*spares, Ground.of(table.map[cell], hole=True))
            for arrival in arrivals[cell]
        )
    }


def _follows_collectibles(effect):
    return isinstance(effect, Move) and effect.toward == "collectible"


def _reached(first, following):
    seen, frontier = {first}, deque([first])
    yield first
    while frontier:
        for pose in following(frontier.popleft()):
            if pose not in seen:
                seen.add(pose)
                frontier.append(pose)
                yield pose
