"""What went wrong while loading, and what can no longer be judged because of it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from generator.loading.reading import column_flag
from generator.model.cards import Card
from generator.problems import ContentError, Problem

LOOKS = frozenset({"icon", "art", "fit", "focus", "back", "layout", "fields", "color", "scene"})
_MISREAD = ("missing-art", "bad-color", "bad-value", "yaml-syntax", "unknown-")
"""How the codes start that a column gets when its heading means something else to its designer."""
_COUNTED = frozenset({"count", "id", "needs"})


@dataclass
class Column:
    heading: str
    key: str
    filled: int = 0
    """How many of its cells have been read."""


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
    columns: dict[tuple[str, str, int], Column] = field(default_factory=dict)
    """Those of every spreadsheet, by file, sheet and number."""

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

    def by_cause(self, problems: Iterable[Problem]) -> list[Problem]:
        """Where every cell of a column has the same error, it is the column that is wrong."""
        kept: list[Problem] = []
        alike = defaultdict[tuple[str, str, int, str], list[Problem]](list)
        for problem in problems:
            at = problem.position
            if (
                at
                and problem.code.startswith(_MISREAD)
                and (at.file, at.sheet, at.column) in self.columns
            ):
                alike[at.file, at.sheet, at.column, problem.code].append(problem)
            else:
                kept.append(problem)
        for (file, sheet, number, _), group in alike.items():
            column, first = self.columns[file, sheet, number], group[0]
            rows = {problem.position.line for problem in group if problem.position}
            if column.key in ("name", "text") or not 1 < column.filled == len(rows):
                kept += group
                continue
            message = f"none of the {len(rows):,} cells of the column '{column.heading}' "
            message += f"can be a card's {column.key}. In the first, {first.message}"
            hint = "if the column means something else, rename it, or ignore it with "
            hint += f"{column_flag(column.heading, '')}. Otherwise, {first.hint}"
            kept.append(replace(first, message=message, hint=hint))
        return kept
