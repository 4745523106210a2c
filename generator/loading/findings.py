"""What went wrong while loading, and what can no longer be judged because of it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from generator.model.cards import Card
from generator.problems import ContentError, Problem

LOOKS = frozenset({"icon", "art", "fit", "focus", "back", "layout", "fields", "color", "scene"})
_COUNTED = frozenset({"count", "id", "needs"})


@dataclass
class Findings:
    problems: list[Problem] = field(default_factory=list)
    overfull: bool = False
    """There are too many pieces to go on and check them."""
    incomplete: bool = False
    """Cards are missing or miscounted, so the decks can't be held against the rules."""
    adrift: bool = False
    """The base, the gauges, the driving or the rules are lost, so no rule can be checked."""
    flawed: set[tuple[str, str]] = field(default_factory=set)
    """The cards that have lost some of their behaviour."""

    @contextmanager
    def reading(self) -> Iterator[None]:
        """A file that can't be read to its end is one more problem, not the end of loading."""
        try:
            yield
        except ContentError as error:
            self.lose(*error.problems)

    def lose(self, *problems: Problem) -> None:
        self.problems += problems
        self.incomplete = True

    def keep(self, card: Card, problems: Iterable[Problem], lost: frozenset[str]) -> None:
        """Note a card that is in the game, perhaps without some of its keys."""
        self.problems += (replace(problem, card=(card.deck, card.id)) for problem in problems)
        if lost - LOOKS:
            self.flawed.add((card.deck, card.id))
            self.incomplete |= card.deck == "tiles" or bool(lost & _COUNTED)

    def echoes(self, problem: Problem) -> bool:
        """Whether a problem with the rules may only be the result of one that was found here."""
        if problem.code == "never-acts":  # The cards that it would act on may be the lost ones.
            return self.adrift or self.incomplete or bool(self.flawed)
        return self.adrift or (problem.card in self.flawed if problem.card else self.incomplete)
