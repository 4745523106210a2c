"""A game's own wording of generated sentences."""

from collections.abc import Iterator

from generator.model.game import Game
from generator.problems import Problem, closest
from generator.text.catalogues import english, english_files, entry, read_entries
from generator.text.messages import messages
from generator.text.proofreading import proofread, tried, values_for

_MOST_HINTS = 6


def check_sentences(game: Game) -> Iterator[Problem]:
    sentences = game.outline.sentences
    texts = english_files().values() if sentences else ()
    originals = {it.id: it for text in texts for it in read_entries(text)}
    for id, pattern in sentences.items():
        at = game.outline.origin.at("sentences", id)
        if id not in originals:
            yield Problem("unknown-sentence", f"there is no sentence '{id[:60]}'", at, _hint(id))
            continue
        values = values_for(originals[id])
        if slip := proofread(entry(id, pattern), values, originals) or tried(
            messages(game), id, values
        ):
            yield Problem("bad-message", f"the sentence '{id}' {slip.message}", at, slip.hint)


def _hint(typed: str) -> str:
    """Some words of a sentence are the easiest way to find its id."""
    wanted = typed.lower().replace("*", "").rstrip(".")
    plain = {id: " ".join(source.replace("*", "").split()) for id, source in english().items()}
    if found := [text for text in plain.values() if wanted in text.partition("=")[2].lower()]:
        return f"name it by its id. These say so: {'; '.join(found[:_MOST_HINTS])}"
    if match := closest(typed, plain):
        return f"did you mean '{match}'?"
    return "write a few words of the printed sentence in its place, to be told its id"
