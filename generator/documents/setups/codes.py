"""Setup codes: all that it takes to lay a table again, short enough to read aloud.

A code is one number, written in Crockford's base 32, which has no I, L, O or U. It leaves a fixed
remainder when divided by a prime, so any one wrong character, or two swapped, is always noticed.
Released codes must open for ever: to change anything here, add a version.
"""

import re
import unicodedata
from dataclasses import dataclass
from textwrap import wrap

from generator.chance import Chance
from generator.model.options import OPTIONS, Options
from generator.problems import OptionError

_MODULES, _PASSED = 1, 2
VERSION = 1 + _MODULES + _PASSED
"""The newest. A code's version is 1, plus one of those numbers for each extra part that it has."""
FINGERPRINTS = 2**20
MAX_SEED = 200
"""In bytes of UTF-8."""

_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_MAX_LENGTH = 500
_PRIME, _REMAINDER = 1_048_573, 271_828
_GAME_TAGS = 2**10
_MODULE_TAGS = 2**15
_USUAL_OPTIONS = 0b1100
"""Options are stored as their difference from these, which keeps most codes short."""
_FIRST_GAME = 1 << 14
"""Its place among the options. Those that come later move up by one."""
_PLACES = {name: 1 << place + (place >= 14) for place, name in enumerate(OPTIONS)}
_ALPHABETS = (b"0123456789", b"0123456789abcdefghijklmnopqrstuvwxyz- ", bytes(range(256)))
"""A seed is spelt in the first of these that has all of its letters."""


class CodeError(OptionError):
    """Text that is not a setup code."""


@dataclass(frozen=True, slots=True)
class Recipe:
    """What a code holds."""

    game: int
    """The tag of the game's id."""
    fingerprint: int
    options: Options
    seed: str
    attempt: int
    shuffle: int
    """Of the health cards."""
    modules: tuple[int, ...] = ()
    """The tags of their ids, in rising order."""
    passed: frozenset[int] | None = None
    """The places in the shuffle of health cards that were passed over. See `lay`."""


def game_tag(id: str) -> int:
    return Chance("game tag").below(_GAME_TAGS, id)


def module_tag(id: str) -> int:
    return Chance("module tag").below(_MODULE_TAGS, id)


def write_code(recipe: Recipe) -> str:
    options = recipe.options
    chosen = sum(_PLACES[name] for name in options.names) | _FIRST_GAME * options.first_game
    counts = (options.players, chosen ^ _USUAL_OPTIONS, options.health, options.actions)
    digits = _octal(1 + _MODULES * bool(recipe.modules) + _PASSED * (recipe.passed is not None))
    digits += [(recipe.fingerprint, FINGERPRINTS), (recipe.game, _GAME_TAGS)]
    for count in (*counts, recipe.attempt, recipe.shuffle):
        digits += _octal(count)
    if recipe.modules:
        digits += [*_octal(len(recipe.modules)), *((tag, _MODULE_TAGS) for tag in recipe.modules)]
    if recipe.passed is not None:
        digits += _octal(sum(1 << place for place in recipe.passed))
    number = _seed_number(recipe.seed)
    for digit, base in reversed(digits):
        number = number * base + digit

    number = number * _PRIME + _REMAINDER
    places = reversed(range(0, number.bit_length(), 5))
    return "-".join(wrap("".join(_SYMBOLS[number >> place & 31] for place in places), 4))


def read_code(text: str) -> Recipe:
    """Any case will do, and any spaces or dashes."""
    number, remainder = divmod(_number(text), _PRIME)
    if remainder != _REMAINDER or not number:
        raise _mistyped("this setup code is mistyped")
    digits = _Digits(number)
    if (parts := digits.octal() - 1) not in range(VERSION):
        raise CodeError("this setup code comes from a newer naivigation", "upgrade to open it")
    fingerprint, game = digits.take(FINGERPRINTS), digits.take(_GAME_TAGS)
    players, chosen, health, actions, attempt, shuffle = (digits.octal() for _ in range(6))
    chosen ^= _USUAL_OPTIONS
    if chosen >> len(OPTIONS) + 1:
        raise CodeError("this setup code uses an option that is not known", "upgrade to open it")
    names = frozenset(name for name, place in _PLACES.items() if chosen & place)
    options = Options(players, names, health, actions, bool(chosen & _FIRST_GAME))
    count = min(digits.octal(), _MAX_LENGTH) if parts & _MODULES else 0
    modules = tuple(digits.take(_MODULE_TAGS) for _ in range(count))
    passed = _places(digits.octal()) if parts & _PASSED else None
    return Recipe(game, fingerprint, options, _seed(digits), attempt, shuffle, modules, passed)


def _places(bits: int) -> frozenset[int]:
    return frozenset(place for place in range(bits.bit_length()) if bits >> place & 1)


def check_seed(seed: str) -> None:
    if len(_spelling(seed)) > MAX_SEED:
        message = "this seed is too long to go into a setup code"
        raise OptionError(message, f"the limit is {MAX_SEED} bytes: a word or two is plenty")


class _Digits:
    """A number that gives up its digits, the lowest first, each in a base of its own."""

    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, base: int) -> int:
        self.rest, digit = divmod(self.rest, base)
        return digit

    def octal(self) -> int:
        count, place, more = 0, 1, 1
        while more:
            more, digit = divmod(self.take(16), 8)
            count, place = count + digit * place, place * 8
        return count


def _octal(count: int) -> list[tuple[int, int]]:
    """A count of any size, as octal digits that each say whether another follows."""
    more, digit = divmod(count, 8)
    return [(digit + 8, 16), *_octal(more)] if more else [(digit, 16)]


def _spelling(seed: str) -> bytes:
    return seed.encode("utf-8", "surrogatepass")


def _seed_number(seed: str) -> int:
    letters = _spelling(seed)
    alphabet = next(alphabet for alphabet in _ALPHABETS if set(letters) <= set(alphabet))
    number = 0
    for letter in reversed(letters):
        # Counting letters from 1 keeps '007' apart from '7', with no need to store a length.
        number = number * len(alphabet) + alphabet.index(letter) + 1
    return number * len(_ALPHABETS) + _ALPHABETS.index(alphabet)


def _seed(digits: _Digits) -> str:
    alphabet = _ALPHABETS[digits.take(len(_ALPHABETS))]
    letters = bytearray()
    while digits.rest:
        digits.rest -= 1
        letters.append(alphabet[digits.take(len(alphabet))])
    try:
        return letters.decode("utf-8", "surrogatepass")
    except UnicodeDecodeError:
        raise _mistyped("this setup code is mistyped") from None


def _number(text: str) -> int:
    text = unicodedata.normalize("NFKC", text).upper().translate(_LOOK_ALIKES)
    symbols = re.sub(r"[-\s\u2010-\u2015\u2212]", "", text)
    if len(symbols) > _MAX_LENGTH:
        raise _mistyped("this is too long to be a setup code")
    number = 0
    for symbol in symbols:
        if symbol not in _SYMBOLS:
            raise _mistyped(f"this setup code is mistyped: no code has {symbol!r} in it")
        number = number * 32 + _SYMBOLS.index(symbol)
    if symbols.startswith("0"):
        raise _mistyped("this setup code is mistyped")
    return number


def _mistyped(message: str) -> CodeError:
    return CodeError(message, "compare it with the code on the setup page, group by group")
