"""Files to model: games and decks as people really save them, with every problem located."""

from generator.loading.folders import built_in_games
from generator.loading.languages.locales import languages_of
from generator.loading.sources import (
    Loaded,
    each_alone,
    find_file,
    find_source,
    load,
    modules_on_offer,
)

__all__ = [
    "Loaded",
    "built_in_games",
    "each_alone",
    "find_file",
    "find_source",
    "languages_of",
    "load",
    "modules_on_offer",
]
