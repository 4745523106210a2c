"""A game's art, as data."""

from generator.model.base import Definition


class Scenery(Definition):
    """What scenery.yaml says."""
