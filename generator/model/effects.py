"""Deprecated: import each word from its own file in generator/words."""

from generator.model.words import Effect, Effects, LastingRules, walk
from generator.words.effects.cancel import Cancel
from generator.words.effects.choose import Choose
from generator.words.effects.clear import Clear
from generator.words.effects.collapse import Collapse
from generator.words.effects.collect import Collect
from generator.words.effects.damage import Damage
from generator.words.effects.discard import Discard
from generator.words.effects.discuss import Discuss
from generator.words.effects.double import Double
from generator.words.effects.draw import Draw
from generator.words.effects.end_round import EndRound
from generator.words.effects.extra import Extra
from generator.words.effects.flip import Flip
from generator.words.effects.for_each import ForEach
from generator.words.effects.from_now_on import FromNowOn
from generator.words.effects.glide import Glide
from generator.words.effects.gps import Gps
from generator.words.effects.if_ import If
from generator.words.effects.invert import Invert
from generator.words.effects.lose import Lose
from generator.words.effects.move import Move
from generator.words.effects.next_round import NextRound
from generator.words.effects.place import Place
from generator.words.effects.redraw import Redraw
from generator.words.effects.remove import Remove
from generator.words.effects.reorder import Reorder
from generator.words.effects.repair import Repair
from generator.words.effects.repeat import Repeat
from generator.words.effects.replace import Replace
from generator.words.effects.reveal import Reveal
from generator.words.effects.rewind import Rewind
from generator.words.effects.roll import Roll
from generator.words.effects.rotate import Rotate
from generator.words.effects.send import Send
from generator.words.effects.set import Set
from generator.words.effects.shift import Shift
from generator.words.effects.show_hands import ShowHands
from generator.words.effects.slide import Slide
from generator.words.effects.speedup import Speedup
from generator.words.effects.swap import Swap
from generator.words.effects.swap_tiles import SwapTiles
from generator.words.effects.this_round import ThisRound
from generator.words.effects.time import Time
from generator.words.effects.times import Times
from generator.words.effects.turn import Arc, Turn
from generator.words.effects.warp import Warp
from generator.words.effects.wildcard import Wildcard
from generator.words.effects.win import Win

__all__ = ["Arc", "Cancel", "Choose", "Clear", "Collapse", "Collect", "Damage", "Discard", "Discuss", "Double", "Draw", "Effect", "Effects", "EndRound", "Extra", "Flip", "ForEach", "FromNowOn", "Glide", "Gps", "If", "Invert", "LastingRules", "Lose", "Motion", "Move", "NextRound", "Place", "Redraw", "Remove", "Reorder", "Repair", "Repeat", "Replace", "Reveal", "Rewind", "Roll", "Rotate", "Send", "Set", "Shift", "ShowHands", "Slide", "Speedup", "Swap", "SwapTiles", "ThisRound", "Time", "Times", "Turn", "Warp", "Wildcard", "Win", "walk"]  # fmt: skip  # noqa: E501

Motion = Move | Turn | Shift | Set | Warp
