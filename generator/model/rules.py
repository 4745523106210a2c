"""The rules schema: every number that the rules name."""

from typing import Annotated

from pydantic import Field

from generator.model.base import Amount, Definition

Length = Annotated[int, Field(ge=2, le=12)]
Quantity = Annotated[int, Field(ge=0, le=500)]


class Rules(Definition):
    rows: Length
    columns: Length
    collectibles: Amount
    """On the map, and needed to win."""
    team_collectibles: Amount
    """Needed by a team to win."""
    spares: Quantity
    """Tiles set aside to replace the collectibles."""
    uncharted: Quantity
    """Above 0 the map grows, from a pile that has a collectible to every so many plain tiles."""
    hand: Amount
    slots: Amount
    """In the row, as a game begins."""
    min_slots: Amount
    max_slots: Annotated[int, Field(ge=1, le=12)]
    health: Amount
    """Cards in a health deck."""
    first_health: Amount
    """Cards in the health deck of a first game."""
    first_table: Quantity
    """The seed of the table in start-here.pdf."""
    collision_damage: Quantity
    hole_damage: Quantity
    min_players: Amount
    max_players: Amount
    players: Amount
    """Unless another number is asked for."""
    min_team_players: Amount
    """Team play is possible from this many."""
    teams_from: Amount
    """Team play is the default from this many."""
    actions: Amount
    """Action cards in a game, unless another number is asked for."""
    min_actions: Quantity
    max_actions: Quantity
    time: Annotated[int, Field(ge=1, le=100)]
    """Cards in a time deck."""
    time_per_damage: Amount
    min_vehicle_cards: Quantity
    """That a game has of its own."""
    min_health_cards: Quantity
    """That a game has of its own."""

    @property
    def most_crews(self) -> int:
        return 2 if self.max_players >= self.min_team_players else 1
