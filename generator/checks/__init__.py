"""A game against its own rules: what is well formed, but could never be played as written."""

from generator.checks.game import check

__all__ = ["check"]
