"""Players made of code. A bot gets its seat's View and the Decision, and never the state."""

from generator.bots.memory import Memory
from generator.bots.players import Bot, BotName, make_bot

__all__ = ["Bot", "BotName", "Memory", "make_bot"]
