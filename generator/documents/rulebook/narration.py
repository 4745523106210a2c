"""What happened in a replay, and why. Every text is markup."""

from collections.abc import Iterator
from itertools import pairwise

from generator.documents.rulebook.happenings import happenings, heading
from generator.documents.rulebook.junctions import Reason, fork
from generator.documents.rulebook.replay import Beat, Replay
from generator.engine.board import Board, Pose
from generator.engine.events import Event
from generator.faces.tokens.markers import PLAYERS
from generator.model.game import Game
from generator.model.tiles import Tile
from generator.text.messages import Messages, Value, messages
from generator.words.conditions.slot import InSlot
from generator.words.effects.if_ import If
from generator.words.effects.move import Move
from generator.words.effects.turn import Turn
from generator.words.voice import gauge_noun, name_of, reading

_PARITIES = (InSlot(slot="odd"), InSlot(slot="even"))


def player(say: Messages, seat: int | None) -> str:
    return say("example-player", animal=PLAYERS[(seat or 0) % len(PLAYERS)][0])


class Narrator:
    def __init__(self, game: Game, played: Replay) -> None:
        self.game, self.board, self.say = game, Board.of(game, played.table.map), messages(game)
        self._began = played.beats[0].before

    def opening(self, pose: Pose) -> str:
        told = [self.say("example-points", heading=heading(self.say, pose.heading))]
        told += [self.say("example-shows", **self._gauge(it.id, pose)) for it in self.game.gauges]
        return " ".join(told)

    def beat(self, beat: Beat) -> str:
        """Its damage is left to `harm`."""
        told = [self.say("example-name", name=beat.card.name), *self._reasons(beat)]
        if beat.chooser is not None:
            told.append(self.say(self._choice(beat), who=player(self.say, beat.chooser)))
        elif "sign" in self._forks(beat) and (switch := self.game.driving.switch):
            told.append(self.say("example-switch", **self._gauge(switch, beat.before)))
        events = [it for it in beat.events if it.kind != "damage" and it.crew == beat.crew]
        before, card = beat.before, beat.card
        while visit := next((it for it in events if it.kind == "collect"), None):
            at = events.index(visit)
            told += [*happenings(self.board, before, events[:at], card), self._visit(visit)]
            before, events = visit.pose, events[at + 1 :]
        return " ".join([*told, *happenings(self.board, before, events, card)])

    def harm(self, event: Event, aim: int | None) -> str:
        """Why a damage was taken."""
        say, altitude = self.say, self.game.driving.altitude
        if event.detail in ("off-road", "wrap"):
            return say(f"example-harm-{event.detail}")
        why = say("example-harm-edge")
        if aim is not None:
            ground = self.board.grounds[aim]
            tile = name_of(ground.tile)
            why = say("example-harm-blocked", tile=tile)
            if event.detail == "heading" and ground.arrow is not None:
                points, arrow = heading(say, event.pose.heading), heading(say, ground.arrow)
                why = say("example-harm-heading", tile=tile, heading=points, arrow=arrow)
            elif event.detail == "height" and altitude:
                level = self._gauge(altitude, event.pose)
                why = say("example-harm-height", tile=tile, height=ground.tile.height, **level)
            elif event.detail == "track":
                why = say("example-harm-track")
        return f"{why} {say('example-stays')}"

    def _gauge(self, id: str, pose: Pose) -> dict[str, Value]:
        place = self.board.gauge_at[id]
        gauge = self.game.gauges[place]
        value = reading(self.say, gauge, pose.gauges[place])
        return {"gauge": gauge_noun(gauge), "kind": gauge.kind, "value": value}

    def _choice(self, beat: Beat) -> str:
        """With what there was to choose, where the card itself shows no choice."""
        kinds = {type(effect) for effect in beat.card.do}
        if "choice" in self._forks(beat):
            return "example-chooses-match"
        if self.game.driving.network == "rails" and kinds <= {Move, Turn}:
            return "example-chooses-exit"
        return "example-chooses-way" if kinds == {Move} else "example-chooses"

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
                for key in (effect.toward, effect.move):
                    if key in self.board.gauge_at:
                        now = self._gauge(str(key), beat.before)
                        if now != self._gauge(str(key), self._began):  # The opening tells that.
                            yield self.say("example-shows", **now)
            elif isinstance(effect, If) and effect.condition in _PARITIES:
                parity = "even" if beat.slot % 2 else "odd"
                yield self.say(f"example-slot-{parity}", slot=beat.slot + 1)

    def _visit(self, event: Event) -> str:
        tile, driving = event.other, self.game.driving
        assert isinstance(tile, Tile)
        how = "-stop" * (driving.visit == "stop") or "-height" * bool(driving.altitude)
        how = how or "-arrow" * (tile.heading is not None)
        return self.say(f"example-visit{how}", tile=name_of(tile), height=tile.height)
