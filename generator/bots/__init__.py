"""Players made of code. A bot gets its seat's View and the Decision, and never the state."""

from generator.bots.atlas import Atlas
from generator.bots.foresight import Foresight
from generator.bots.players import Bot, BotName, make_bot

__all__ = ["Atlas", "Bot", "BotName", "Foresight", "make_bot"]
