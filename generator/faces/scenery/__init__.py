"""A game's illustrated world."""
