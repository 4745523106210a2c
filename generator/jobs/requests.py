"""What someone asks of a table, before there is a game to settle it against."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass

from generator.documents.setups.codes import module_tag, read_code
from generator.loading.modules import Wanted
from generator.model.first_game import first_options
from generator.model.game import Game
from generator.model.options import OPTIONS, Options, choose_options, split_names
from generator.problems import OptionError


@dataclass(frozen=True, slots=True)
class TableRequest:
    """Whatever is None or empty was not asked for."""

    players: int | None = None
    with_: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    health: int | None = None
    actions: int | None = None
    seed: str | None = None
    first_game: bool = False

    def options(self, game: Game) -> Options:
        if self.first_game:
            if self != TableRequest(self.players, seed=self.seed, first_game=True):
                hint = "give it only --players, --seed and --count, or leave it out"
                raise OptionError("--first-game chooses the cards and the health by itself", hint)
            return first_options(game, self.players)
        return choose_options(
            game, self.players, self.variants, self.without, self.health, self.actions
        )

    @property
    def variants(self) -> list[str]:
        """What `with_` names, besides modules."""
        return [name for name in split_names(self.with_) if name.lower() in OPTIONS]


def modules_for(with_: Iterable[str], code: str | None = None, only: Iterable[str] = ()) -> Wanted:
    """Those that --with names, and those of the game's own that a code or --only does."""
    names = tuple(name for name in split_names(with_) if name.lower() not in OPTIONS)
    tags, parts = read_code(code).modules if code else (), {part.lower() for part in only}
    return Wanted(names, lambda id: id in parts or module_tag(id) in tags)


def pick_seed() -> str:
    """Easy to note down. A setup code holds its seed, and digits take the least room there."""
    return str(10_000 + secrets.randbelow(90_000))
