"""Measures that hold for every card, whatever its layout."""

BORDER = 3
"""A cut may be wrong by this much, so nothing that matters lies nearer the edge."""
FOOTER_SIZE = 6
SMALLEST_SIZE = 7
