"""What things are called in a playtest, in the terminal and the reports alike."""

from generator.core.operations import Harm
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.options import Options
from generator.playtest.games import MOST_ROUNDS, Culprit, Ending, standing
from generator.playtest.intervals import Interval
from generator.playtest.usage import key_of
from generator.wording.grammar import listed, signed
from generator.wording.table import options_text

CAUTION = "These are bot results. They compare cards and tables; they don't predict people."

HARMS: dict[Harm | str, str] = {
    "edge": "hitting the map's edge",
    "wrap": "wrapping round an edge",
    "heading": "coming in with the wrong heading",
    "blocked": "running into a blocked tile",
    "height": "flying too low",
    "track": "track that ends or doesn't meet",
    "hole": "running into a hole",
    "strain": "pushing a gauge past its end",
    "off-road": "leaving the road",
    "collision": "a collision",
    "card": "a card or a tile",
}
NARROW_WIN = "won on the last health card"


def percent_range(interval: Interval) -> str:
    return f"{interval[0]:.0%} to {interval[1]:.0%}"


def points(delta: float) -> str:
    """In percentage points, with a sign."""
    return signed(round(100 * delta)) if round(100 * delta) else "0"


def points_range(interval: Interval) -> str:
    """An end that just keeps clear of zero is not rounded to it."""
    clear = not interval[0] <= 0 <= interval[1]
    ends = (
        signed(float(f"{100 * end:.1g}")) if clear and points(end) == "0" else points(end)
        for end in interval
    )
    return " to ".join(ends)


def seating(options: Options, bot: str) -> str:
    return options_text(options, f"{bot} bot")


def ending(game: Game, how: Ending, teams: bool) -> str:
    goals = game.outline.terms.collectibles
    taken = f"a team took enough {goals}" if teams else f"all {goals} taken"
    if count := len(game.outline.goals):
        goal = "the goal" if count == 1 else "every goal"
        taken += f" and reached {goal}" if teams else f" and {goal} reached"
    return {
        "collected": taken,
        "wrecked": "a team was wrecked" if teams else "wrecked",
        "time": "a team ran out of time" if teams else "out of time",
        "goal": "a team reached the goal" if teams else "goal reached",
        "lost": "lost by a rule",
        "cut-off": "cut off by holes",
        "unfinished": f"still going after {MOST_ROUNDS} rounds",
    }[how]


def narrow_defeat(*games: Game) -> str:
    goal = " or ".join(dict.fromkeys(game.outline.terms.collectible for game in games))
    return f"lost with at most one {goal} to go"


def culprit(cause: Culprit, *games: Game) -> str:
    """A card is called by its name in the last of the games that has it."""
    if isinstance(cause, str):
        return HARMS[cause]
    cards = (card for game in games[::-1] for card in (*game.cards(), *standing(game)))
    return next((card.name for card in cards if key_of(card) == cause), cause[1])


def altered(name: str, old: int, new: int) -> str:
    return f"{name} from {old} to {new}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def names(cards: list[Card]) -> str:
    return some([card.name for card in cards])


def some(items: list[str], most: int = 12) -> str:
    more = [f"{len(items) - most} more"] if len(items) > most else []
    return listed(items[:most] + more)
