"""The fronts and backs of cards."""
