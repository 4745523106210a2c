"""Effects turned round: inverted altogether, or only mirrored left for right."""

from collections.abc import Callable
from functools import lru_cache

from generator.model.effects import Arc, Choose, Effect, Effects, If, Move, Shift, Turn


@lru_cache(maxsize=1024)
def mirrored(effects: Effects) -> Effects:
    return _each(effects, _mirror)


@lru_cache(maxsize=1024)
def inverted(effects: Effects) -> Effects:
    return _each(effects, _invert)


def _each(effects: Effects, change: Callable[[Effect], Effect]) -> Effects:
    def changed(effect: Effect) -> Effect:
        if isinstance(effect, Choose):
            branches = tuple(_each(branch, change) for branch in effect.choose)
            return effect.model_copy(update={"choose": branches})
        if isinstance(effect, If):
            then, otherwise = _each(effect.then, change), _each(effect.otherwise, change)
            return effect.model_copy(update={"then": then, "otherwise": otherwise})
        return change(effect)

    return tuple(map(changed, effects))


def _mirror(effect: Effect) -> Effect:
    match effect:
        case Turn(turn=Arc() as arc):
            turned = arc.model_copy(update={"first": -arc.last, "last": -arc.first})
            return effect.model_copy(update={"turn": turned})
        case Turn(turn=int(angle)):
            return effect.model_copy(update={"turn": -angle})
    return effect


def _invert(effect: Effect) -> Effect:
    match effect:
        case Move(move=int(tiles)):
            return effect.model_copy(update={"move": -tiles})
        case Move(move=str(gauge)):
            # A minus sign before the gauge's id: no card can say this, but movement reads it.
            return effect.model_copy(update={"move": f"-{gauge}"})
        case Shift():
            return effect.model_copy(update={"by": -effect.by})
    return _mirror(effect)
