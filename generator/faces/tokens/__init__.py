"""Markers, pawns and gauge tracks."""
