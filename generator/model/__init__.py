"""Frozen definitions, and the closed vocabulary that behaviour is written in."""
