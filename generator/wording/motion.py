"""Moves and turns."""

from generator.model.effects import Arc, Move, Turn
from generator.wording.gauges import gauge_name
from generator.wording.grammar import Phrase, counted
from generator.wording.voice import Voice


def move_phrase(voice: Voice, move: Move, either_way: bool = False) -> Phrase:
    notes: tuple[str, ...] = ()
    if isinstance(move.move, str):
        gauge = voice.gauge(move.move)
        way = _way(voice, move.toward, backward=False)
        clause = f"move **{way}** as many tiles as the **{gauge_name(gauge)}** shows"
        if gauge.min < 0:
            notes = (f"Below 0, go {'backward' if move.toward == 'ahead' else 'the other way'}.",)
    elif move.move == 0:
        return Phrase("**stay** where you are")
    else:
        way = "forward or backward" if either_way else _way(voice, move.toward, move.move < 0)
        clause = f"move **{counted(abs(move.move), 'tile')} {way}**"
    if move.any_height:
        clause += ", at **any height**"
    if move.toward != "ahead" and not voice.on_rails:
        if Turn in voice.card.words:
            return Phrase(f"{clause}, without turning", notes)
        notes += ("Keep your heading.",)
    return Phrase(clause, notes)


def _way(voice: Voice, toward: str, backward: bool) -> str:
    nearest = f"the nearest {voice.terms.collectible}"
    anywhere = "forward or backward" if voice.on_rails else "in any direction"
    ways = {
        "ahead": ("forward", "backward"),
        "left": ("to the left", "to the right"),
        "right": ("to the right", "to the left"),
        "any": (anywhere, anywhere),
        "collectible": (f"toward {nearest}", f"away from {nearest}"),
        "arrow": ("with the arrow", "against the arrow"),
    }
    if toward in ways:
        return ways[toward][backward]
    return f"{'against' if backward else 'with'} the {gauge_name(voice.gauge(toward))}"


def turn_phrase(voice: Voice, turn: int | Arc, either_way: bool = False) -> Phrase:
    if isinstance(turn, Arc):
        return Phrase(_arc_clause(voice, turn))
    angle = _signed(turn)
    if angle == 0:
        return Phrase("**keep** your heading")
    if angle == 180:
        return Phrase("**turn around**")
    side = "left or right" if either_way else _side(angle)
    if voice.on_rails:
        return Phrase(f"turn to the **next exit** on the {side}")
    return Phrase(f"turn **{abs(angle)}° {side}**")


def _arc_clause(voice: Voice, arc: Arc) -> str:
    if arc.is_full:
        return "turn to **any exit**" if voice.on_rails else "turn to **any heading**"
    low, high = sorted((arc.first, arc.last))
    middle = (low + high) // 2
    low, high = (angle + _signed(middle) - middle for angle in (low, high))
    if low == high:
        return turn_phrase(voice, low).clause
    if low + high == 360:
        return f"**turn around**, give or take {high - 180}°"
    if low == -high or 0 in (low, high):
        side = "left or right" if low == -high else _side(low + high)
        reach = max(-low, high)
        if voice.driving and reach == 360 // voice.driving.headings:
            return f"turn **{reach}° {side}**, or not at all"
        return f"turn **up to {reach}° {side}**"
    if low < 0 < high:
        return f"turn **up to {-low}° left**, or **up to {high}° right**"
    least, most = sorted((abs(low), abs(high)))
    return f"turn **{least}° to {most}° {_side(low)}**"


def _signed(angle: int) -> int:
    """The same turn by the shorter way, from -179 to 180."""
    return 180 - (180 - angle) % 360


def _side(angle: int) -> str:
    return "left" if angle < 0 else "right"
