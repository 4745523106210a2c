"""Behaviour becomes sentences. Every text is markup, with its key words in **bold**."""

from generator.wording.cards import behaviour_text, bonus_text, card_text, goal_text, penalty_text
from generator.wording.driving import (
    damage_rules,
    gauge_rules,
    gauge_starts,
    gauge_text,
    moving_rules,
    moving_topics,
    special_tiles,
    visiting_rules,
)
from generator.wording.glossary import terms
from generator.wording.players import player_range, when_teams, who_plays
from generator.wording.round import reminders, round_steps

__all__ = [
    "behaviour_text",
    "bonus_text",
    "card_text",
    "damage_rules",
    "gauge_rules",
    "gauge_starts",
    "gauge_text",
    "goal_text",
    "moving_rules",
    "moving_topics",
    "penalty_text",
    "player_range",
    "reminders",
    "round_steps",
    "special_tiles",
    "terms",
    "visiting_rules",
    "when_teams",
    "who_plays",
]
