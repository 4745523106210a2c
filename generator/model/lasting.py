"""Deprecated: import each word from its own file in generator/words."""

from generator.model.words import Lasting
from generator.words.lasting.as_long_as import AsLongAs
from generator.words.lasting.autopilot import Autopilot
from generator.words.lasting.blind import Blind
from generator.words.lasting.chooser import Chooser
from generator.words.lasting.doubled import Doubled
from generator.words.lasting.extra_hand import ExtraHand
from generator.words.lasting.extra_slots import ExtraSlots
from generator.words.lasting.face_up import FaceUp
from generator.words.lasting.fill import Fill
from generator.words.lasting.forbid import Forbid
from generator.words.lasting.hand_limit import HandLimit
from generator.words.lasting.hidden_pile import HiddenPile
from generator.words.lasting.ignore import Ignore
from generator.words.lasting.immune import Immune
from generator.words.lasting.late_draw import LateDraw
from generator.words.lasting.mirror import Mirror
from generator.words.lasting.must_play import MustPlay
from generator.words.lasting.no_repairs import NoRepairs
from generator.words.lasting.no_visits import NoVisits
from generator.words.lasting.open_hands import OpenHands
from generator.words.lasting.opening import Opening
from generator.words.lasting.order import Order
from generator.words.lasting.row_length import RowLength
from generator.words.lasting.shield import Shield
from generator.words.lasting.skip import Skip
from generator.words.lasting.start_player import StartPlayer
from generator.words.lasting.turns import Turns
from generator.words.lasting.twice import Twice
from generator.words.lasting.void import Void
from generator.words.lasting.when import Whenever

__all__ = ["AsLongAs", "Autopilot", "Blind", "Chooser", "Doubled", "ExtraHand", "ExtraSlots", "FaceUp", "Fill", "Forbid", "HandLimit", "HiddenPile", "Ignore", "Immune", "Lasting", "LateDraw", "Mirror", "MustPlay", "NoRepairs", "NoVisits", "OpenHands", "Opening", "Order", "Restriction", "RowLength", "Shield", "Skip", "StartPlayer", "Turns", "Twice", "Void", "Whenever"]  # fmt: skip  # noqa: E501

Restriction = Fill | Opening | Forbid | MustPlay
