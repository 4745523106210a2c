"""Which drawing shows each operation and each rule of the core."""

from typing import cast

from generator.core import operations as op
from generator.core.rules import Allow, Modify
from generator.core.selectors import Cells, Level, Tally
from generator.core.slots import SlotChoice
from generator.drawing.picture import Mark, place
from generator.faces.diagrams import gauges, hands, places, players, row_effects, row_rules, stakes
from generator.faces.diagrams.moves import move_panel
from generator.faces.diagrams.props import badge, ban, coin, face_up
from generator.faces.diagrams.signs import card_sign, hole, place_sign
from generator.faces.diagrams.stage import Stage, hop
from generator.faces.diagrams.storyboard import Panel
from generator.faces.diagrams.turns import steering_rule, turn_panel


def panel(stage: Stage, what: Panel) -> list[Mark] | None:
    """None where it names something that the game doesn't have."""
    match what.parts:
        case []:
            return [stage.number("–", 0, 0)]
        case [op.Face(), *_]:
            return turn_panel(stage, [it for it in what.parts if isinstance(it, op.Face)])
        case [op.Add(Level(name)), *_]:
            gauge, steps = (
                stage.game.gauge(name),
                [it.by for it in what.parts if isinstance(it, op.Add)],
            )
            return gauges.shifted(stage, gauge, steps) if gauge else None
        case [Modify() as rule]:
            return _table_rule(stage, rule) or _world_rule(stage, rule)
        case [Allow(must=True) as rule]:
            return hands.forced(stage, card_sign(stage, rule.cards), rule.during)
        case [Allow() as rule]:
            return row_rules.allowed(stage, rule)
    return _in_world(stage, what.parts[0]) or _at_table(stage, what.parts[0])


def _in_world(stage: Stage, step: object) -> list[Mark] | None:
    match step:
        case op.Step():
            return move_panel(stage, step)
        case op.Jump():
            return places.jumped(stage, step.to)
        case op.Put():
            return places.put_on(stage, step)
        case op.Lay():
            return places.changed(stage, step)
        case op.Chart():
            return places.charted(stage, step.cells)
        case op.Deliver():
            return stakes.delivered(stage, step.deck)
        case op.Collect():
            return places.fetched(stage, step.cells)
        case op.Set(Level(name), to) if gauge := stage.game.gauge(name):
            return gauges.set_to(stage, gauge, to)
        case op.Set(Tally("flag", name)):
            return stakes.gps(stage, name)
        case op.Hurt():
            return stakes.health(stage, -step.amount)
        case op.Mend():
            return stakes.health(stage, step.amount)
        case op.End("round"):
            return row_effects.cut_short(stage)
        case op.End():
            return stakes.ending(stage, step.how)
    return None


def _at_table(stage: Stage, step: object) -> list[Mark] | None:
    match step:
        case op.Draw():
            return hands.drawn(stage, step.cards)
        case op.Show():
            return hands.shown(stage)
        case op.Note():
            return players.talking(stage)
        case op.Discard("hand"):
            return hands.redrawn(stage)
        case op.Discard():
            return stakes.discarded(stage, step.what)
        case op.Flip():
            return stakes.flipped(stage, step.deck)
        case op.Spend():
            return stakes.time(stage, -step.cards)
        case op.Resize():
            return row_effects.resized(stage, step.by)
        case op.Rearrange():
            return row_effects.rearranged(stage, step.how)
        case op.Mark():
            return row_effects.targeted(stage, step)
        case op.Run():
            return row_effects.run(stage, step.card)
    return None


def _table_rule(stage: Stage, rule: Modify) -> list[Mark] | None:
    value = str(rule.value)
    match rule.key:
        case "face_up" | "autopilot" | "skip" | "twice":
            return row_rules.slots_rule(stage, rule.key, cast(SlotChoice, rule.value))
        case "row_length" | "extra_slots":
            return row_rules.length_rule(stage, rule)
        case "order":
            return row_rules.order_rule(stage, value)
        case "hand_limit" | "extra_hand":
            return hands.limited(stage, rule)
        case "late_draw":
            return hands.drawn_late(stage)
        case "hidden_pile" | "hidden_health":
            return hands.hidden_deck(stage, "vehicle" if rule.key == "hidden_pile" else "health")
        case "open_hands":
            return hands.laid_open(stage)
        case "blind":
            return hands.forced(stage, None, value)
        case "chooser":
            return players.chooser(stage, value)
        case "start_player":
            return players.start_player(stage, value)
    return None


def _world_rule(stage: Stage, rule: Modify) -> list[Mark] | None:
    value = str(rule.value)
    match rule.key:
        case "shield" | "immune":
            return stakes.protected(stage, rule)
        case "no_repairs":
            return stakes.no_repairs(stage)
        case "pay_with_time":
            return stakes.paid_with_time(stage)
        case "turns":
            return steering_rule(stage, value)
        case "no_visits":
            return [coin(stage, 0, 0, 7.5), ban(stage, 0, 0, 11)]
        case "holes":
            return [
                coin(stage, -8, 0, 5.5),
                hole(stage, 8, 0, 13),
                hop((-8, -7), (8, -7), 6, stage.accent),
            ]
        case "ignore":  # asleep, as a bar would say that it can't be entered
            return [place_sign(stage, Cells(value), 0, 0, 21), badge(stage, "sleep", 9.5, -8, 5.4)]
        case "tow":
            load = badge(stage, "chess-pawn", 0, 10, 6)
            if value not in ("all", "driving", "none"):
                load = place_sign(stage, Cells(value), 0, 10, 12)
            link = "link-variant-off" if value == "none" else "link-variant"
            return [stage.pawn(0, -9, 14), load, badge(stage, link, 0, 1, 3.4)]
        case "void" | "doubled" | "inverted":
            card = place([face_up(stage, card_sign(stage, value))], scale=1.3)
            if rule.key == "void":
                return [card, badge(stage, "sleep", 8, -7, 5.4)]
            if rule.key == "inverted":
                return [card, badge(stage, "swap-vertical", 7.5, 7.5, 6)]
            return [card, badge(stage, "×2", 7.5, 7.5, 6, is_text=True)]
    return None
