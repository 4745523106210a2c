"""Moving a crew's vehicle: steps, special tiles and collisions."""

from generator.engine.agenda import perform
from generator.engine.board import Ground, Pose, axes
from generator.engine.choices import Choice, Decline, RotateTile
from generator.engine.collecting import Collect
from generator.engine.health import Judge, hurts
from generator.engine.lookahead import effects_of
from generator.engine.movement import Step, Stride, steps
from generator.engine.state import Cause, Crew, State
from generator.model.effects import Motion, Rewind, Rotate, Warp


@perform.register
def drive(motion: Motion | Stride, state: State, cause: Cause) -> None:
    if isinstance(motion, Warp):
        cause = cause._replace(calm=True)
    state.ask(cause, "step", steps(state.board, state.crews[cause.crew].pose, motion))


@perform.register
def take(step: Step, state: State, cause: Cause) -> None:
    """What is put on the agenda last is done first: damage, the tile, the visit, the next step."""
    crew = state.crews[cause.crew]
    _arrive(state, cause, crew, step)
    if step.rest:
        state.then(cause, step.rest)
    rivals = []
    if step.entered:
        if step.arrived and state.board.driving.visit == "enter":
            state.then(cause, Collect(step.pose.cell))
        tile = state.board.grounds[step.pose.cell].tile
        if tile.do and not cause.calm:
            state.then(cause._replace(card=tile, calm=True, chosen=False), *effects_of(tile))
        rivals = [c for c in state.crews if c is not crew and c.pose.cell == step.pose.cell]
    if step.harm or rivals:
        state.then(cause, Judge())
    for rival in rivals:
        for side in (Cause(rival.number), cause):
            state.then(side, *hurts("collision", state.game.rules.collision_damage))
    if step.harm:
        state.then(cause, *hurts(step.harm, step.damage))


def _arrive(state: State, cause: Cause, crew: Crew, step: Step) -> None:
    before, crew.pose = crew.pose, step.pose
    if step.entered:
        crew.tally.entered.append(step.pose.cell)
        crew.tally.arrived = step.arrived
        crew.tally.off_road |= step.off_road
        crew.may_be_cut_off |= state.board.grounds[before.cell].hole
        state.note(cause, "move", detail="off-road" if step.off_road else "")
    elif step.pose.heading != before.heading:
        crew.tally.turns += 1
        state.note(cause, "turn")
    for gauge, old, new in zip(state.game.gauges, before.gauges, step.pose.gauges, strict=True):
        if old != new:
            state.note(cause, "gauge", amount=new, detail=gauge.id)
            if gauge.shared:
                _share(state, state.board.gauge_at[gauge.id], new)


def _share(state: State, place: int, value: int) -> None:
    for crew in state.crews:
        gauges = crew.pose.gauges
        crew.pose = crew.pose._replace(gauges=(*gauges[:place], value, *gauges[place + 1 :]))


@perform.register
def rewind(effect: Rewind, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    cell, heading, _ = crew.tally.began if effect.rewind == "round" else crew.tally.before
    moved = cell != crew.pose.cell
    if not (moved and state.board.grounds[cell].hole):
        step = Step(Pose(cell, heading, crew.pose.gauges), entered=moved)
        state.then(cause._replace(calm=True), step)


@perform.register
def offer_rotations(effect: Rotate, state: State, cause: Cause) -> None:
    board, pose = state.board, state.crews[cause.crew].pose
    cells = {
        "ahead": board.beside(pose.cell, axes(pose.heading)),
        "near": board.beside(pose.cell),
        "any": list(range(len(board.grounds))),
    }[effect.rotate]
    taken = {crew.pose.cell for crew in state.crews}
    options: list[Choice] = [Decline()]
    for cell in cells:
        if cell not in taken and not board.grounds[cell].hole:
            options += [RotateTile(cell, angle) for angle in _telling_angles(board.grounds[cell])]
    state.ask(cause, "rotate", options)


def _telling_angles(ground: Ground) -> list[int]:
    """The rotations that each make the tile play differently."""
    looks = [(g.arrow, g.exits, g.signs) for g in map(ground.rotated, (0, 90, 180, 270))]
    return [90 * turns for turns in (1, 2, 3) if looks[turns] not in looks[:turns]]


@perform.register
def rotate(choice: RotateTile, state: State, cause: Cause) -> None:
    ground = state.board.grounds[choice.cell]
    state.board = state.board.changed(choice.cell, ground.rotated(choice.angle))
    state.note(cause, "rotate", amount=choice.cell, detail=str(choice.angle), other=ground.tile)
