"""What happened in a replay, in words. Every text is markup."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from generator.documents.rulebook.junctions import Reason, fork
from generator.documents.rulebook.replay import Beat, Replay
from generator.engine.board import Board, Pose
from generator.engine.events import Event
from generator.faces.tokens.markers import PLAYERS
from generator.model.game import Game
from generator.model.tiles import HEADING_NAMES
from generator.wording.gauges import gauge_name, reading
from generator.wording.grammar import counted, listed, sentence
from generator.words.conditions.slot import InSlot
from generator.words.effects.if_ import If
from generator.words.effects.move import Move
from generator.words.effects.turn import Turn


def player(seat: int) -> str:
    """Players go by the animals on their markers."""
    return PLAYERS[seat % len(PLAYERS)][0].capitalize()


class Narrator:
    def __init__(self, game: Game, played: Replay) -> None:
        self.game, self.played, self.board = game, played, Board.of(game, played.table.map)
        self.vehicle = f"the {game.outline.terms.vehicle}"

    def opening(self, pose: Pose) -> str:
        facts = [f"{self.vehicle} points {HEADING_NAMES[pose.heading]}"]
        return sentence(listed([*facts, *(self._shows(g.id, pose) for g in self.game.gauges)]))

    def beat(self, beat: Beat) -> str:
        deeds = ", and ".join(self._deeds(beat))
        if deeds and (reasons := listed(list(self._reasons(beat)))):
            deeds = f"{reasons}, so {deeds}"
        if beat.chooser is not None:
            deeds = f"{self._choice(beat, player(beat.chooser))}: {deeds}"
        elif "sign" in self._forks(beat) and (switch := self.game.gauge(self.game.driving.switch)):
            sign = reading(switch, beat.before.gauges[self.board.gauge_at[switch.id]])
            deeds = f"the {gauge_name(switch)} picks the {sign} exit: {deeds}"
        told = [sentence(deeds)] if deeds else []
        told += [self._visit(event) for event in beat.events if event.kind == "collect"]
        return " ".join([f"**{beat.card.name}.**", *told])

    def harm(self, event: Event, aim: int | None) -> str:
        """Why a damage was taken."""
        vehicle, altitude = self.vehicle, self.game.driving.altitude
        if event.detail == "off-road":
            return "No road joins those tiles, so the round will end with damage."
        if event.detail == "wrap":
            return "It has wrapped round an edge."
        if aim is None:
            return sentence(f"{vehicle} would leave the map, so it stays where it is")
        ground = self.board.grounds[aim]
        name = ground.tile.name
        why = f"the {name} tile is in the way"
        if event.detail == "heading" and ground.arrow is not None:
            why = f"{vehicle} points {HEADING_NAMES[event.pose.heading]}, "
            why += f"but the arrow of {name} points {HEADING_NAMES[ground.arrow]}"
        elif event.detail == "height" and altitude:
            why = f"{self._shows(altitude, event.pose)}, "
            why += f"too low for the {name} tile, of height {ground.tile.height}"
        elif event.detail == "track":
            why = "the next tile was rotated, so the track ends"
        return sentence(f"{why}. {vehicle.capitalize()} stays where it is")

    def _shows(self, gauge_id: str, pose: Pose) -> str:
        place = self.board.gauge_at[gauge_id]
        gauge = self.game.gauges[place]
        verb = {"compass": "points", "dial": "shows"}.get(gauge.kind, "is")
        return f"the {gauge_name(gauge)} {verb} {reading(gauge, pose.gauges[place])}"

    def _choice(self, beat: Beat, who: str) -> str:
        """With what there was to choose, where the card itself shows no choice."""
        kinds = {type(effect) for effect in beat.card.do}
        if "choice" in self._forks(beat):
            return f"{who} picks one of the exits that match"
        if self.game.driving.network == "rails" and kinds <= {Move, Turn}:
            return f"{who} chooses an exit"
        return f"{who} chooses{' the way' * (kinds == {Move})}"

    def _forks(self, beat: Beat) -> set[Reason]:
        """What settled the exits, for a card that only drives on or only turns around."""
        poses = [beat.before, *(event.pose for event in beat.events if event.kind == "move")]
        match beat.card.do:
            case (Turn(turn=180),):
                entries = [(beat.before.cell, beat.before.heading)]
            case (Move(move=int(tiles), toward="ahead"),) if tiles > 0:
                entries = [(new.cell, (old.heading + 180) % 360) for old, new in pairwise(poses)]
            case _:
                entries = []
        board, gauges = self.board, beat.before.gauges
        forks = (fork(board, board.grounds[cell], side, gauges) for cell, side in entries)
        return {found.reason for found in forks if found}

    def _reasons(self, beat: Beat) -> Iterator[str]:
        for effect in beat.card.do:
            if isinstance(effect, Move) and beat.before.gauges == beat.after.gauges:
                named = [key for key in (effect.toward, effect.move) if key in self.board.gauge_at]
                yield from (self._shows(str(key), beat.before) for key in named)
            elif isinstance(effect, If) and effect.condition in _PARITIES:
                yield f"slot {beat.slot + 1} is {'even' if beat.slot % 2 else 'odd'}"

    def _deeds(self, beat: Beat) -> Iterator[str]:
        before, after = beat.before, beat.after
        for gauge, old, new in zip(self.game.gauges, before.gauges, after.gauges, strict=True):
            if old != new:
                change = f"from {reading(gauge, old)} to {reading(gauge, new)}"
                yield f"the {gauge_name(gauge)} goes {change}"
        turned = after.heading != before.heading
        if len(beat.path) > 1:
            way, heading = self._way(beat.path), HEADING_NAMES[after.heading]
            then = f", and now points {heading}" * (turned and not way.endswith(heading))
            yield f"{self.vehicle} moves {way}{then}"
        elif turned:
            yield f"{self.vehicle} turns to point {HEADING_NAMES[after.heading]}"

    def _way(self, path: Sequence[int]) -> str:
        sides = [
            next((s for s, (cell, _) in self.board.neighbours[here].items() if cell == there), 0)
            for here, there in pairwise(path)
        ]
        runs = [(len(list(steps)), HEADING_NAMES[side]) for side, steps in groupby(sides)]
        if len(runs) == 1:
            return f"{counted(runs[0][0], 'tile')} {runs[0][1]}"
        return f"{len(sides)} tiles, {' then '.join(side for _, side in runs)}"

    def _visit(self, event: Event) -> str:
        ground, driving = self.board.grounds[event.amount], self.game.driving
        how = "stops on" if driving.visit == "stop" else "enters"
        why = ", pointing the way of its arrow" * (ground.arrow is not None)
        why += f" at exactly its height, {ground.tile.height}" * bool(driving.altitude)
        return f"It {how} {ground.tile.name}{why}: **a visit!**"


_PARITIES = (InSlot(slot="odd"), InSlot(slot="even"))
