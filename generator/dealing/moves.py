"""The instructions that a map is judged with."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.engine.board import Board, Pose
from generator.engine.lookahead import Place, Way, effects_of, ways
from generator.model.cards import Card, VehicleCard
from generator.model.effects import Damage, Effects, If, Move, Warp
from generator.model.game import Game


class Instruction(NamedTuple):
    effects: Effects
    place: Place


def driving_cards(game: Game) -> list[Card]:
    """The vehicle cards that move or steer, and that every choice of options deals."""
    deck = [card for card in game.deck("vehicle") if not card.needs]
    if not any(map(travels, deck)) and not all(card.simulated for card in deck):
        return _plain_cards(game)
    return [card for card in deck if card.kinds or Warp in card.words]


def travels(card: Card) -> bool:
    return Move in card.words or Warp in card.words


def instructions(game: Game, cards: list[Card]) -> tuple[Instruction, ...]:
    """Each card, in each slot if that matters. Damage printed on it is no fault of the map."""
    slots = game.rules.slots
    each = (
        Instruction(tuple(e for e in effects_of(card) if not isinstance(e, Damage)), (slot, slots))
        for card in cards
        for slot in range(slots if If in card.words or card.condition else 1)
    )
    return tuple(dict.fromkeys(each))


def safe_ways(board: Board, pose: Pose, instructions: tuple[Instruction, ...]) -> Iterator[Way]:
    for effects, place in instructions:
        for way in ways(board, pose, effects, place):
            if way.damage <= 0 and not (way.off_road and board.driving.off_road_damage):
                yield way


def _plain_cards(game: Game) -> list[Card]:
    """For a deck whose moves are only written in words: step, turn, and work each gauge."""
    shifts = [{"shift": gauge.id, "by": by} for gauge in game.gauges for by in (1, -1)]
    effects = [{"move": 1}, {"turn": "any"}, *shifts]
    return [VehicleCard.model_validate({"name": "Plain", "do": effect}) for effect in effects]
