"""The laws that hold all game: the road's, the options', and a game's own standing rules."""

from collections.abc import Iterator
from functools import lru_cache

from generator.core import operations as op
from generator.core.rules import Allow, Modify, On, Rule, Rules
from generator.core.selectors import AllOf, Tally, Within
from generator.engine.machine import Law
from generator.model.game import Game
from generator.model.options import Options

_ASK_ROUND = (op.Each((op.Run("action"),), from_chooser=True),)
_REWARD = op.Draw(1), op.Show(), op.Note("show", "reward", of_chooser=True)
_TICK = op.If(Within(Tally("time"), 1), (op.Flip("time"),), (op.End("time"),))

OPTION_RULES: dict[str, Rules] = {
    "hidden-health": (Modify("hidden_health"),),
    "collect-reward": (On("reward", (op.Each((op.Choose((_REWARD, ()), "reward"),)),)),),
    "round-talk": (On("tidy", (op.Note("talk"),)),),
    "random-start": (Modify("start_player", "lot"),),
    "discuss-at-ends": (Allow("discuss-at-ends", "talking", only="ends"),),
    "holes": (Modify("holes"),),
    "actions-public": (On("before-turn", _ASK_ROUND), On("before-instruction", _ASK_ROUND)),
    "gps": (On("bearings", (op.Flip("gps"),)),),
    "time": (On("dawn", (_TICK,)), Modify("pay_with_time")),
}
"""The other options change what is dealt."""


def standing_laws(game: Game) -> Iterator[Law]:
    """A game's own. What a figure does at an event of the round, it does as the mover."""
    for card in game.outline.always:
        yield from (Law(rule, card) for rule in card.program.rules)
    for figure in game.outline.figures:
        for rule in figure.program.rules:
            if isinstance(rule, On) and rule.key != "meet":
                yield Law(On(rule.key, (op.As(figure.id, rule.do),), test=rule.test), figure)


@lru_cache(maxsize=8)
def laws_of(game: Game, options: Options, talks: bool) -> tuple[Law, ...]:
    """`talks` is whether the deck has Discuss cards, which hide the draw pile."""
    rules: list[Rule] = [rule for name in options.names for rule in OPTION_RULES.get(name, ())]
    if talks:
        rules.append(Modify("hidden_pile"))
    if game.driving.network == "roads":
        paid = Tally("flag", "road-paid")
        unpaid = AllOf((Within(Tally("off-road"), 1), Within(paid, high=0)))
        toll = (
            op.If(unpaid, (op.Set(paid, 1), op.Hurt(game.driving.off_road_damage, "off-road"))),
        )
        # It is looked at twice, because a bonus or a late event can move the vehicle too.
        rules += On("row-end", toll, rank=-1), On("last-call", toll, rank=9)
    return *map(Law, rules), *standing_laws(game)
