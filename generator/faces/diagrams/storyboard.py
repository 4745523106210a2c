"""A card's program as a comic strip: which panels it has, and how they are joined."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Literal, NamedTuple, TypeAlias

from generator.core import operations as op
from generator.core.operations import Op, Ops
from generator.core.rules import Allow, Event, Modify, On, Program, Rule
from generator.core.selectors import (
    AllOf,
    AnyOf,
    Bearing,
    Cells,
    Distance,
    InSlots,
    Level,
    Many,
    Not,
    Overlap,
    Reading,
    Tally,
    Test,
    Within,
)

EVERYONE = "*"
_DIE_FACES = 6
_LONGEST_STRIP = 3

Joint: TypeAlias = Literal["then", "or", "and"]


class Panel(NamedTuple):
    """One drawing. Several parts are alternatives, such as a turn to the left or to the right."""

    parts: tuple[Op | Modify | Allow, ...]
    who: str = ""
    """EVERYONE, or the id of the figure that moves in place of the vehicle."""


class Cause(NamedTuple):
    what: Test | Event
    who: str = ""


class Strip(NamedTuple):
    joint: Joint
    scenes: tuple["Scene", ...]


class Because(NamedTuple):
    cause: "Scene"
    effect: "Scene"
    is_price: bool = False


class Unless(NamedTuple):
    cause: "Scene"


class Rolled(NamedTuple):
    faces: tuple[int, ...]


class Times(NamedTuple):
    times: int | Reading


class Lasting(NamedTuple):
    span: Literal["next-round", "game"]


Caption: TypeAlias = Rolled | Times | Lasting | InSlots | Not
"""`Not` is the slots other than those within it."""


class Captioned(NamedTuple):
    caption: Caption
    scene: "Scene"


Scene: TypeAlias = Panel | Cause | Strip | Because | Unless | Captioned
NOTHING = Panel(())


def storyboard(program: Program) -> Scene:
    return _strip("and", [_steps(program.do), *map(_rule, program.rules)])


def leaves(scene: Scene) -> Iterator[Panel | Cause]:
    if isinstance(scene, Panel | Cause):
        yield scene
        return
    for inner in scene.scenes if isinstance(scene, Strip) else scene:
        if isinstance(inner, Scene):
            yield from leaves(inner)


def _strip(joint: Joint, scenes: Iterable[Scene]) -> Scene:
    """A long one is split in two, so that it can be laid out on two lines."""
    kept = tuple(scene for scene in scenes if scene != NOTHING or joint == "or")
    if len(kept) > _LONGEST_STRIP:
        half = (len(kept) + 1) // 2
        return Strip(joint, (_strip(joint, kept[:half]), _strip(joint, kept[half:])))
    return Strip(joint, kept) if len(kept) > 1 else kept[0] if kept else NOTHING


def _rule(rule: Rule) -> Scene:
    causes = [_test(rule.test)] if rule.test else []
    if not isinstance(rule, On):
        return _because(causes, Panel((rule,)))
    do = rule.do
    match do:
        case [op.If(test, then, ())] if rule.key != "opening":
            causes, do = [*causes, _test(test)], then
    # A condition is judged at the round's end unless the picture says otherwise.
    if rule.key != "opening" and not (rule.key == "round-end" and causes):
        causes.insert(0, Cause(rule.key))
    return _because(causes, _steps(do))


def _because(causes: Sequence[Scene], effect: Scene) -> Scene:
    cause = _strip("and", causes)
    return effect if NOTHING in (cause, effect) else Because(cause, effect)


def _test(test: Test, who: str = "") -> Scene:
    match test:
        case AllOf([Within(Tally("held", of)), Within(Many(), None, 0), *rest]) if "/" in of:
            return _test(AllOf(tuple(rest)), who)  # the text says which collectible cargo is for
        case AllOf() | AnyOf():
            joint: Joint = "and" if isinstance(test, AllOf) else "or"
            return _strip(joint, [_test(each, who) for each in test.tests])
        case Not():
            return _opposite(test.test, who)
        case Within(Tally("held", of), 1, None) if "/" in of:
            return NOTHING  # cargo asks whether it is still aboard, which goes without saying
    return Cause(test, who)


def _opposite(test: Test, who: str) -> Scene:
    """A number is easier to read with its bound turned round than struck out."""
    match test:
        case Not():
            return _test(test.test, who)
        case Within(Tally("twins") | Overlap() | Bearing() | Distance(Cells("began"))):
            pass
        case Within(reading, int(low), None) if low > 0 or isinstance(reading, Level):
            return Cause(Within(reading, high=low - 1), who)
        case Within(reading, None, int(high)):
            return Cause(Within(reading, high + 1), who)
    return Unless(_test(test, who))


def _steps(ops: Ops, who: str = "") -> Scene:
    # Talking includes showing hands, and discarding a hand includes drawing a new one.
    talks = any(isinstance(it, op.Note) and it.detail == "discuss" for it in ops)
    scenes = [
        _step(it, who)
        for before, it in zip((None, *ops), ops, strict=False)
        if not (talks and it == op.Each((op.Show(),)))
        and (before, it) != (op.Discard("hand"), op.Draw())
    ]
    return _strip("and" if any(isinstance(it, op.Impose) for it in ops) else "then", scenes)


def _step(step: Op, who: str) -> Scene:
    match step:
        case op.Note() if step.detail != "discuss":
            return NOTHING
        case op.Each():
            return _steps(step.do, EVERYONE)
        case op.As():
            return _steps(step.do, step.figure)
        case op.If():
            return _branches(step, who)
        case op.Choose(question="event"):
            return _steps(step.branches[0], who)
        case op.Choose(question="offer"):
            return _offer(step.branches[0])
        case op.Choose():
            return _choice([_steps(branch, who) for branch in step.branches])
        case op.Roll():
            return _roll([_steps(branch, who) for branch in step.branches])
        case op.Repeat():
            return Captioned(Times(step.times), _steps(step.do, who))
        case op.Impose():
            rules = _strip("and", map(_rule, step.rules))
            return rules if step.span == "round" else Captioned(Lasting(step.span), rules)
    return Panel((step,), who)


def _branches(step: op.If, who: str) -> Scene:
    then, otherwise = _steps(step.then, who), _steps(step.otherwise, who)
    match step.test:
        case Within(Tally("time"), _, None) | Within(Tally("held", "gps"), 1, None) if (
            otherwise == NOTHING
        ):
            return then  # it only asks whether the cards that it takes are there
        case InSlots():
            sides = Captioned(step.test, then), Captioned(Not(step.test), otherwise)
            return _strip("or", [side for side in sides if side.scene != NOTHING])
    cases = (
        _because([_test(step.test, who)], then),
        _because([_opposite(step.test, who)], otherwise),
    )
    return _strip("or", [case for case in cases if case != NOTHING])


def _offer(take: Ops) -> Scene:
    """Its price is the time cards and the damage that it begins with. Its rules last the round."""
    ops = tuple(it for it in take if not (isinstance(it, op.Note) and it.kind == "offer"))
    rules: list[Scene] = []
    match ops:
        case [op.Impose(imposed, "round"), *_]:
            rules, ops = list(map(_rule, imposed)), ops[1:]
    price = tuple(takewhile(_is_cost, ops))
    gain = _strip("and", [_steps(ops[len(price) :]), *rules])
    if price and gain != NOTHING:
        return Because(_steps(price), gain, is_price=True)
    return _strip("and", [_steps(price), gain])


def _is_cost(step: Op) -> bool:
    return isinstance(step, op.Hurt) or (isinstance(step, op.Spend) and step.cards > 0)


def _choice(options: Sequence[Scene]) -> Scene:
    """Turns share one ring, and changes to one gauge share its track."""
    merged: dict[object, Scene] = {}
    for number, option in enumerate(options):
        key: object = number
        match option:
            case Panel([op.Face()], who):
                key = who
            case Panel([op.Add(Level() as level)]):
                key = level
        if isinstance(first := merged.get(key), Panel) and isinstance(option, Panel):
            option = first._replace(parts=first.parts + option.parts)
        merged[key] = option
    return _strip("or", merged.values())


def _roll(results: Sequence[Scene]) -> Scene:
    faces: dict[Scene, tuple[int, ...]] = {}
    for face in range(_DIE_FACES):
        if (result := results[face * len(results) // _DIE_FACES]) != NOTHING:
            faces[result] = (*faces.get(result, ()), face + 1)
    return _strip("or", [Captioned(Rolled(pips), result) for result, pips in faces.items()])
