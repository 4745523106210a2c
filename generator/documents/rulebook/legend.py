"""The signs of the cards' diagrams, each drawn by what draws it there, with what it means."""

from typing import NamedTuple

from generator.core.selectors import Tally
from generator.documents.rulebook.kit import Figure, Kit, figure
from generator.drawing.icons import icon
from generator.drawing.ink import redrawn
from generator.drawing.picture import Mark, place
from generator.faces.cards.tags import NEXT_ROUND_ICON
from generator.faces.diagrams import props, stakes
from generator.faces.diagrams.causes import counter_sign
from generator.faces.diagrams.layout import signpost
from generator.faces.diagrams.row import round_sign
from generator.faces.diagrams.sketch import sketch
from generator.faces.diagrams.stage import Stage
from generator.faces.tone import tone_of
from generator.text.messages import capitalized, messages

_WIDTH, _HEIGHT = 12, 8
_BADGES = {
    "seen": "eye", "unseen": "eye-off", "redraw": "autorenew", "must": "exclamation-thick",
    "no-draw": "pause", "carry-out": "play", "cancel": "close-thick",
    "opposite": "swap-vertical-bold",
}  # fmt: skip
_FIRST_GAME = (
    "ghost", "moving", "turning", "crown", "coin", "damage", "signpost", "round-end", "ban",
    "bounds", "cancel", "redraw",
)  # fmt: skip


class Sign(NamedTuple):
    figure: Figure
    meaning: str


def legend(kit: Kit, first_game: bool = False) -> list[Sign]:
    say = messages(kit.game)
    stage = Stage(kit.game, tone_of(kit.game.outline.color, kit.ink), True, is_alone=False)
    signs = []
    for name, marks in _signs(stage).items():
        if name in _FIRST_GAME or not first_game:
            drawn, meaning = sketch(marks), capitalized(say(f"sign-{name}"))
            scale = min((_WIDTH - 0.6) / drawn.width, (_HEIGHT - 0.6) / drawn.height, 0.5)
            placed = redrawn([place(drawn.marks, _WIDTH / 2, _HEIGHT / 2, scale)], kit.ink)
            signs.append(Sign(figure(_WIDTH, _HEIGHT, placed, meaning), meaning))
    return signs


def _signs(stage: Stage) -> dict[str, list[Mark]]:
    blank = sketch([icon("dots-horizontal", 0, 0, 10, stage.line)])
    outlined = stage._replace(tone=stage.tone._replace(soft=stage.tone.line))
    return {
        "ghost": counter_sign(stage, Tally("moves")) or [],
        "moving": [props.face_up(stage, props.FACES[0])],
        "turning": [props.face_up(stage, props.EITHER_WAY)],
        "crown": [props.crown(stage, 0, 0, 12)],
        "coin": [props.coin(stage, 0, 0, 6)],
        "damage": stakes.health(stage, -1),
        "repair": stakes.health(stage, 1),
        "time": stakes.time(stage, -1),
        "shield": [icon("shield", 0, 0, 14, stage.tone.line)],
        "signpost": list(signpost(outlined, blank, True, is_price=False).marks),
        "price": list(signpost(stage, blank, True, is_price=True).marks),
        "round-end": round_sign(stage, is_over=True),
        "next-round": [icon(NEXT_ROUND_ICON, 0, 0, 12, stage.line)],
        "ban": [props.ban(stage, 0, 0, 5.5)],
        "bounds": [stage.number("≤2", 0, 0)],
        "die": [props.die(stage, 5, 0, 0, 11)],
        **{name: [props.badge(stage, sign, 0, 0, 6)] for name, sign in _BADGES.items()},
    }
