"""The instructions that a map is judged with."""

from collections.abc import Iterator

from generator.core import traits
from generator.engine.board import Board, Pose
from generator.engine.lookahead import A_GLANCE, Way, ways
from generator.model.cards import Card, VehicleCard
from generator.model.game import Game

Instructions = tuple[tuple[Card, int], ...]
"""Cards, each with a slot."""


def driving_cards(game: Game) -> list[Card]:
    """The vehicle cards that move or steer, and that every choice of options deals."""
    deck = [card for card in game.deck("vehicle") if not card.needs]
    if not any(map(travels, deck)) and not all(card.simulated for card in deck):
        return _plain_cards(game)
    return [card for card in deck if card.kinds - {"talking"} or travels(card)]


def travels(card: Card) -> bool:
    """Going back to where the vehicle was doesn't count."""
    return "moving" in card.kinds or (traits.travels(card.program.do) and not card.second_hand)


def all_ways(board: Board, pose: Pose, instructions: Instructions) -> Iterator[Way]:
    return (way for card, slot in instructions for way in ways(board, pose, card, slot, A_GLANCE))


def is_safe(board: Board, way: Way) -> bool:
    """Damage that is printed on a card or a collectible is no fault of the map."""
    tolled = way.off_road and board.driving.off_road_damage
    return way.damage <= way.bound and not (tolled or way.lost or "hole" in way.harms)


def _plain_cards(game: Game) -> list[Card]:
    """For a deck whose moves are only written in words: step, turn, and work each gauge."""
    shifts = [{"shift": gauge.id, "by": by} for gauge in game.gauges for by in (1, -1)]
    effects = [{"move": 1}, {"turn": "any"}, *shifts]
    return [VehicleCard.model_validate({"name": "Plain", "do": effect}) for effect in effects]
