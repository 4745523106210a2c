"""Seeded damage to a file, of the kinds that typing and saving do."""

import random
import re
from io import BytesIO
from zipfile import ZipFile

PIECES = [
    *(bytes([byte]) for byte in b":-#&*!|>'\"[]{},;\t\n\r \\%@?=~0\x00\x1b\xe9\xff"),
    b": ", b"- ", b"<<: ", b"&a ", b"*a", b"---\n", b"\n  ", b'""', b"sep=", b"!!binary ", b"? ",
    b"\xef\xbb\xbf", b"\xff\xfe", b"\xe2\x80\xa8", b"\xc2\xa0", b"\\ud800", b"../", b"9" * 30,
    b"-1", b"1e999", b"nan", b"[]", b"{}", b"name", b"deck", b"origin", b"if", b"do", b"base",
]  # fmt: skip


def mutated(data, seed):
    chance = random.Random(seed)
    for _ in range(chance.choice([1, 1, 2, 3, 6])):
        data = _once(data, chance)
    return data


def mutated_xml(data, seed):
    """Mostly one value, as anything else is seldom XML any more."""
    chance = random.Random(seed)
    values = list(re.finditer(rb'(?<==")[^"]*(?=")|(?<=>)[^<]+', data))
    if not values or chance.random() < 0.2:
        return mutated(data, seed)
    start, end = chance.choice(values).span()
    others = [b"", b"0", b"-1", b"1e999", b"nan", b"9" * 9, chance.choice(values)[0]]
    return (
        data[:start] + chance.choice([*others, *[mutated(data[start:end], seed)] * 4]) + data[end:]
    )


def mutated_inside(data, seed):
    with ZipFile(BytesIO(data)) as old, ZipFile(file := BytesIO(), "w") as new:
        chosen = random.Random(-seed).choice(old.namelist())
        for name in old.namelist():
            new.writestr(
                name, mutated_xml(old.read(name), seed) if name == chosen else old.read(name)
            )
    return file.getvalue()


def _once(data, chance):
    start = chance.randrange(len(data) + 1)
    end = min(len(data), start + chance.choice([0, 0, 1, 1, 3, 12]))
    match chance.randrange(6):
        case 0:
            return data[:start] + data[end:]
        case 1:
            other = chance.randrange(len(data) + 1)
            return data[:start] + data[other : other + chance.randrange(30)] + data[end:]
        case 2:
            lines = data.split(b"\n")
            lines.insert(chance.randrange(len(lines)), chance.choice(lines))
            return b"\n".join(lines)
        case 3:
            words = data.split(b" ")
            words[chance.randrange(len(words))] = chance.choice([*words, *PIECES])
            return b" ".join(words)
        case _:
            return data[:start] + chance.choice(PIECES) + data[end:]
