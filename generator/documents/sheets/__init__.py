"""Pieces laid out on sheets of paper, ready to print and cut."""
