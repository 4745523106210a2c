"""The little English that wording needs."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Phrase(NamedTuple):
    """A clause in lower case, which can stand alone or be joined to others."""

    clause: str
    notes: tuple[str, ...] = ()
    """Whole sentences that follow the one that the clause ends up in."""
    command: bool = True
    """Whether it can follow "you may" or "to"."""

    def after(self, opening: str) -> "Phrase":
        return Phrase(f"{opening} {self.clause}", self.notes, command=False)

    def text(self) -> str:
        return " ".join([sentence(self.clause), *self.notes]) if self.clause else ""


def notes_of(phrases: Iterable[Phrase]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(note for phrase in phrases for note in phrase.notes))


def joined(phrases: Sequence[Phrase], link: str) -> Phrase:
    clause = link.join(phrase.clause for phrase in phrases)
    return Phrase(clause, notes_of(phrases), all(phrase.command for phrase in phrases))


def sentence(clause: str) -> str:
    clause = clause.replace("** **", " ")
    stars = len(clause) - len(clause.lstrip("*"))
    return f"{clause[: stars + 1].upper()}{clause[stars + 1 :]}."


def number(value: float) -> str:
    """With a real minus sign."""
    return str(value).removesuffix(".0").replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def ordinal(value: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(value % 10 * (value % 100 not in (11, 12, 13)), "th")
    return f"{value}{ending}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: Sequence[str], link: str = "and") -> str:
    return f"{', '.join(items[:-1])} {link} {items[-1]}" if len(items) > 1 else "".join(items)


def a(noun: str) -> str:
    return f"an {noun}" if noun.lstrip("*")[:1].lower() in tuple("aeiou") else f"a {noun}"
