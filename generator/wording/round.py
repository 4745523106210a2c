"""The rules that all games share, in brief."""

from generator.model.game import Game
from generator.text.messages import messages

_REMINDERS = {
    "health": ("damage", "handicap", "repair", "stuck"),
    "teams": ("rows", "collision", "win"),
    "action": ("public", "mixed", "waiting"),
    "gps": ("draw", "good", "bad"),
    "time": ("reveal", "pay", "regain"),
}


def round_steps(game: Game, shared: bool = False) -> list[str]:
    """Shared ones hold for every game."""
    say, chooser = messages(game, shared), "unknown" if shared else game.driving.chooser
    steps = ("fill", "carry-out", "discard")
    return [say(f"brief-{step}", hand=game.rules.hand, chooser=chooser) for step in steps]


def reminders(game: Game) -> dict[str, dict[str, str]]:
    """What players forget, by the part of the game and then by topic. They suit any game."""
    say, numbers = messages(game, shared=True), game.rules.model_dump()
    return {
        part: {topic: say(f"remind-{topic}", **numbers) for topic in topics}
        for part, topics in _REMINDERS.items()
    }
