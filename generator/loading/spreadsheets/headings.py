"""Finding a spreadsheet's row of headings, and the key that each one stands for."""

from generator.loading import limits
from generator.loading.names import SYNONYMS, keys_of, meant, squashed, translated_key
from generator.loading.reading import Reading, column_flag
from generator.loading.spreadsheets.grid import Row
from generator.model.base import slug
from generator.model.game import DECKS
from generator.model.standing import OwnCard
from generator.problems import Problem, refusal, suggest

ROWS_SEARCHED = 30
FIELD = "fields."
"""Starts the key of a column that a layout prints."""
KEYS = {"deck", *(key for kind in DECKS.values() for key in keys_of(kind))} - {"fields"}
_NOTES = {"note", "notes", "comment", "comments", "remark", "remarks", "artist", "cost", "done"}
_AMBIGUOUS = {"effect", "effects", "ability"}


def _renamed(heading: str, reading: Reading) -> str | None:
    """The key that --column gives to it."""
    word = squashed(heading)
    return next((key for typed, key in reading.columns.items() if squashed(typed) == word), None)


def _key_for(heading: str, reading: Reading) -> str | None:
    renamed = _renamed(heading, reading)
    heading = heading if renamed is None else renamed
    if slug(heading) in reading.fields:
        return FIELD + slug(heading)
    word = squashed(heading)
    known = word in KEYS or (reading.own_deck and word in keys_of(OwnCard) and word != "fields")
    return word if known else SYNONYMS.get(word) or translated_key(heading)


def likeness(row: Row, reading: Reading) -> tuple[int, int]:
    """How much a row looks like the headings: by its keys, or failing any, by its cells."""
    keys = {_key_for(cell, reading) for cell in row.cells[: limits.PROBLEMS] if cell} - {None}
    return len(keys) + ("name" in keys), 0 if keys else sum(map(bool, row.cells))


def read_headings(row: Row, file: str, reading: Reading, problems: list[Problem]) -> dict[str, int]:
    """The column of each key. A misspelt heading is reported, then read as the one it meant."""
    columns: dict[str, int] = {}
    found: list[Problem] = []
    own: list[int] = []
    headed = [(i, cell[:60]) for i, cell in enumerate(row.cells) if cell][: limits.PROBLEMS]
    keys = {index: _key_for(heading, reading) for index, heading in headed}
    kind = DECKS.get(reading.deck) if reading.deck and "deck" not in keys.values() else None
    possible = KEYS & {"deck", *keys_of(kind)} if kind else KEYS
    for index, heading in sorted(headed, key=lambda column: keys[column[0]] is None):
        position, key, renamed = row.position(file, index), keys[index], _renamed(heading, reading)
        lacking = sorted(possible - columns.keys())
        if key in columns:
            first = row.cells[columns[key]][:60]
            message = f"the columns '{first}' and '{heading}' both give a card's {key}"
            hint = f"remove one, call it 'notes', or ignore it with {column_flag(heading, '')}"
            found.append(Problem("duplicate-column", message, position, hint))
        elif key:
            columns[key] = index
        elif renamed:
            message = f"--column gives '{heading}' the key '{renamed}', which no card has"
            found.append(Problem("unknown-key", message, position, suggest(renamed, lacking)))
        elif renamed == "":
            continue
        elif squashed(heading) in _AMBIGUOUS:
            message = f"the column '{heading}' could hold words to print, or behaviour to run"
            hint = "call it 'text' for words, or 'do' for behaviour like {move: 2}; "
            hint += f"or say so, as in {column_flag(heading, 'text')}"
            found.append(Problem("ambiguous-column", message, position, hint))
        elif squashed(heading) not in _NOTES and (key := meant(heading, lacking)):
            hint = f"did you mean '{key}'? If not, rename it, or ignore it with "
            hint += column_flag(heading, "")
            found.append(Problem("unknown-key", f"a card has no key '{heading}'", position, hint))
            columns[key] = index
        else:
            own.append(index)
    if not columns.keys() & {"name", "extends"}:
        first = next((heading for index, heading in headed if not keys[index]), "Card")
        message = f"no column is headed 'name': the headings are {_listed(row, list(keys))}"
        hint = f"say which has the names, as in {column_flag(first, 'name')}; "
        hint += "or put a row of headings above the cards, such as: name, count, text"
        raise refusal("no-headings", message, row.position(file, 0), hint)
    if own:
        names = f"columns {_listed(row, own)} are" if own[1:] else f"column {_listed(row, own)} is"
        hint = "to use a column, give it the name of a key, such as text, count, icon or do; "
        hint += f"or say so, as in {column_flag(row.cells[own[0]][:60], 'text')}"
        position = row.position(file, own[0])
        found.append(Problem("ignored-column", f"the {names} ignored", position, hint, "warning"))
    problems += found
    return columns


def _listed(row: Row, indices: list[int]) -> str:
    names = [f"'{row.cells[index][:60]}'" for index in indices[:20]]
    return ", ".join(names) + (" and more" if indices[20:] else "")
