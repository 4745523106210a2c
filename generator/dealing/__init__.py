"""Dealing a table from a seed: laying numbered attempts, and judging them."""

from generator.dealing.fingerprint import fingerprint
from generator.dealing.search import deal, good_attempts
from generator.dealing.stock import DealError
from generator.dealing.tables import lay, lay_fair, passed_over, reshuffled

__all__ = [
    "DealError",
    "deal",
    "fingerprint",
    "good_attempts",
    "lay",
    "lay_fair",
    "passed_over",
    "reshuffled",
]
