"""Games made up for the dealer, and a check of a dealt map that shares no code with its judge."""

from collections import defaultdict, deque
from dataclasses import replace
from itertools import chain, product

from generator.core.operations import Step
from generator.core.traits import every
from generator.engine.board import Board, Ground, Pose
from generator.engine.lookahead import in_each_slot, ways
from generator.model.driving import Driving, Gauge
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
    designs = [each for each in game.deck("vehicle") if not _follows_collectibles(each)]
    moves = [(each, slot) for each, slot in in_each_slot(game, designs) if each.kinds and slot < 2]

    def harmless(board, pose):
        found = (way for design, slot in moves for way in ways(board, pose, design, slot))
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


def _follows_collectibles(design):
    return any(step.toward == "collectible" for step in every(Step, design.program))


def safe_visits(board, pose, cards):
    """The collectibles that some harmless run of these cards would visit, as each is found."""
    moves, found = in_each_slot(board.game, cards), set()

    def onward(pose):
        for design, slot in moves:
            for way in ways(board, pose, design, slot):
                if way.damage <= 0 and not way.off_road:
                    fresh.update(way.visited)
                    yield way.pose

    fresh = set()
    for _ in chain(_reached(pose, onward), [None]):
        yield from fresh - found
        found |= fresh
        if len(found) == len(board.collectibles):
            return


def _reached(first, following):
    seen, frontier = {first}, deque([first])
    yield first
    while frontier:
        for pose in following(frontier.popleft()):
            if pose not in seen:
                seen.add(pose)
                frontier.append(pose)
                yield pose
