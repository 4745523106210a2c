"""What someone asks of a table, before there is a game to settle it against."""

import secrets
from dataclasses import dataclass

from generator.model.game import Game
from generator.model.options import Options, choose_options


@dataclass(frozen=True, slots=True)
class TableRequest:
    """Whatever is None or empty was not asked for."""

    players: int | None = None
    with_: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    health: int | None = None
    actions: int | None = None
    seed: str | None = None

    def options(self, game: Game) -> Options:
        return choose_options(
            game, self.players, self.with_, self.without, self.health, self.actions
        )


def pick_seed() -> str:
    """Easy to note down. A setup code holds its seed, and digits take the least room there."""
    return str(10_000 + secrets.randbelow(90_000))
