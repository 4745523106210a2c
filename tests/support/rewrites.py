"""A game whose cards and tiles say the same in other words."""

from dataclasses import replace

from pydantic import TypeAdapter

from generator.model.words import Effects

ALWAYS = [
    {"count": "moves", "at_least": 0},
    {"count": "round", "at_least": 1},
    {"count": "health", "at_least": 0},
    {"any": [{"standing": "edge"}, {"standing": "inside"}]},
    {"any": [{"slot": "odd"}, {"not": {"slot": "odd"}}]},
    {"not": {"count": "turns", "at_least": 99}},
    {"near": "start", "within": 10},
]
REWRITES = [
    lambda do, true: [{"if": true, "then": do}],
    lambda do, true: [{"if": true, "then": [each]} for each in do],
    lambda do, true: [{"if": {"not": true}, "then": do, "else": do}],
    lambda do, true: [{"if": {"all": [true, true]}, "then": do}],
    lambda do, _: [{"times": 1, "do": do}],
]


def rewritten(game, random):
    effects = TypeAdapter(Effects)

    def again(card):
        if not card.do:
            return card
        do = random.choice(REWRITES)(list(card.do), random.choice(ALWAYS))
        fields = {name: getattr(card, name) for name in type(card).model_fields}
        return type(card).model_construct(**fields | {"do": effects.validate_python(do)})

    return replace(
        game, decks={deck: tuple(map(again, cards)) for deck, cards in game.decks.items()}
    )
