"""The parts of the box that tables are laid from."""

from collections import Counter
from collections.abc import Iterable

from generator.documents.setups.setup import Setup
from generator.faces.piece import BASE, EXPANSIONS, FIRST_GAME, Section, module_section
from generator.model import cards


def parts_of(setup: Setup) -> list[Section]:
    options = setup.table.options
    parts = [FIRST_GAME if options.first_game else BASE]
    parts += [EXPANSIONS[deck] for deck, need in cards.EXPANSIONS.items() if need in options]
    return parts + list(map(module_section, setup.game.modules))


def to_print(setups: Iterable[Setup]) -> Counter[Section]:
    """How many copies of each it takes to play all these tables at once."""
    return Counter(part for setup in setups for part in parts_of(setup))
