"""A print-and-play generator for Naivigation.

The names in `__all__` are the public API, which later releases keep working: see docs/api.md.
Every module and package inside this one is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from generator.problems import ContentError, NaivigationError, OptionError, Position, Problem

if TYPE_CHECKING:
    from generator.api import build, compare, deal_table, list_cards, run_playtest, tune, validate

__all__ = [
    "ContentError",
    "NaivigationError",
    "OptionError",
    "Position",
    "Problem",
    "build",
    "compare",
    "deal_table",
    "list_cards",
    "run_playtest",
    "tune",
    "validate",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # Every command imports this package, and `--help` shouldn't pay for the jobs.
        if name in __all__:
            return getattr(import_module("generator.api"), name)
        raise AttributeError(f"module 'generator' has no attribute '{name}'")
