"""What the interpreter runs on: a game in progress, or a sandbox that looks ahead.

There is one handler for each operation. Those that touch only the map, the figures and the
counters are written against this class, so play, bots, dealing and examples all run the same code.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from generator.core.operations import Ops
from generator.core.rules import Rule
from generator.core.selectors import Tally
from generator.engine.board import Board, Ground
from generator.engine.choices import Choice, Question
from generator.engine.events import Bookkeeping, Deed
from generator.engine.registers import Field, Registers
from generator.model.cards import Card

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)
Span = Literal["round", "next-round", "game"] | int
"""How long a law holds. A number is that of a card in force, and it goes when the card does."""


class Law(NamedTuple):
    """A rule in force."""

    rule: Any
    """A Modify, an Allow or an On, as its key says."""
    card: Card | None = None
    """None for the rules of the game itself, and of its options."""
    span: Span = "game"


class Manner(NamedTuple):
    """How operations are carried out."""

    inverted: bool = False
    turns: str = ""
    """`mirror`, or the only way that turns go."""
    chosen: bool = False
    """The players agreed to the damage that the card names."""
    tiles: int = 0
    """How many tiles have acted in a chain. A tile's effect sets off no other, unless it slides."""
    figure: int | None = None
    """What moves, in place of the vehicle."""
    met: int | None = None
    """The figure that the vehicle has met."""
    cell: int | None = None
    """Of the tile that acts."""
    side: int | None = None
    """The way of the step that set this off."""
    pick: Card | None = None
    """What a wildcard stood for, the first time that it was carried out."""


class Cause(NamedTuple):
    """On whose behalf something is done."""

    crew: int
    card: Card | None = None
    chooser: int | Literal["lot"] | None = None
    """By default, the start player."""
    player: int | None = None
    """Who played the card."""
    slot: int | None = None
    manner: Manner = Manner()

    def but(self, **manner: Any) -> "Cause":
        return Cause(*self[:-1], self.manner._replace(**manner))


Agenda = list[tuple[Cause, object]]
"""What is still to do, next last."""


class Machine(ABC):
    """Numbers, laws and the map are those that the crew of the task in hand sees."""

    __slots__ = ()

    registers: Registers
    board: Board
    """Only for its geometry. What lies on it is asked through `ground` and `survey`."""
    agenda: Agenda

    def then(self, cause: Cause, *tasks: object) -> None:
        """Do these next, in this order, before whatever was already waiting."""
        for task in tasks[::-1]:
            self.agenda.append((cause, task))

    @abstractmethod
    def get(self, field: Field) -> int: ...

    @abstractmethod
    def put(self, field: Field, value: int) -> None: ...

    @abstractmethod
    def count(self, field: Field, by: int = 1) -> None:
        """Add to a field of the trail."""

    @abstractmethod
    def probe(self, mask: int, question: Callable[..., H], *args: Hashable) -> H:
        """`question(world & mask, *args)`, where the answer says less than the bits do."""

    @abstractmethod
    def tally(self, tally: Tally) -> int: ...

    def slot(self, cause: Cause) -> int | None:
        return cause.slot

    @abstractmethod
    def row_length(self) -> int: ...

    @abstractmethod
    def ground(self, cell: int) -> Ground:
        """For what it is like to be there: all that `Board.surface` tells apart."""

    @abstractmethod
    def survey(self, question: Callable[..., H], *args: Hashable) -> H:
        """`question(board, *args)`."""

    @abstractmethod
    def lay(self, cell: int, ground: Ground) -> None: ...

    @abstractmethod
    def spare(self) -> Ground | None:
        """Draw one."""

    @abstractmethod
    def vehicles_at(self, cell: int) -> Sequence[int]:
        """Their crews."""

    @abstractmethod
    def laws(self, key: str) -> tuple[Law, ...]:
        """Oldest first, whether their tests hold or not."""

    @abstractmethod
    def impose(self, cause: Cause, rules: Sequence[Rule], span: Span) -> None: ...

    @abstractmethod
    def deliver(self, cause: Cause, deck: str, card: str) -> None:
        """The oldest card in force with this id. There is one."""

    @abstractmethod
    def admit(self, card: Card) -> bool:
        """A card is about to be carried out. False if it may not be."""

    @abstractmethod
    def ask(self, cause: Cause, question: Question, options: Sequence[Choice]) -> None:
        """Do one of the options. With none, nothing happens."""

    @abstractmethod
    def gamble(self, cause: Cause, branches: Sequence[Ops]) -> None:
        """Do one of them, by chance."""

    @abstractmethod
    def note(
        self,
        cause: Cause,
        kind: Bookkeeping | Deed,
        *,
        seat: int | None = None,
        slot: int | None = None,
        amount: int = 0,
        detail: str = "",
        other: Card | None = None,
    ) -> None:
        """Add to the record. By default, of the slot that the cause is in."""

    def binds(self, crew: int, law: Law) -> None:
        """Note that a card's lasting rule made a difference."""
        if law.card:
            self.note(Cause(crew, law.card), "binds", detail=law.rule.word or law.rule.key)


Handler = Callable[[Any, Any, Cause], None]
IN_WORLD: dict[type, Handler] = {}
"""By the type of task. They run on any Machine."""
AT_TABLE: dict[type, Handler] = {}
"""They need a State, and a sandbox passes them over."""


def in_world(handler: Callable[[T, Machine, Cause], None]) -> Callable[[T, Machine, Cause], None]:
    IN_WORLD[handler.__annotations__["task"]] = handler
    return handler


def at_table(handler: Callable[[T, Any, Cause], None]) -> Callable[[T, Any, Cause], None]:
    AT_TABLE[handler.__annotations__["task"]] = handler
    return handler
