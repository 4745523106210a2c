"""Arithmetic on `#rrggbb` colours."""

from functools import lru_cache

WHITE = "#ffffff"
BLACK = "#000000"
INK = "#1b1d2b"
"""The near black of text."""


def channels(color: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(color[1:])
    return red, green, blue


@lru_cache(maxsize=4096)
def mix(color: str, other: str, amount: float) -> str:
    """`color`, moved `amount` of the way to `other`."""
    pairs = zip(channels(color), channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


def lighten(color: str, amount: float) -> str:
    return mix(color, WHITE, amount)


def darken(color: str, amount: float) -> str:
    return mix(color, BLACK, amount)


@lru_cache(maxsize=4096)
def luminance(color: str) -> float:
    """Relative luminance, as WCAG defines it."""
    red, green, blue = (
        level / 3294.6 if level <= 10 else ((level / 255 + 0.055) / 1.055) ** 2.4
        for level in channels(color)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(color: str, other: str) -> float:
    dark, light = sorted((luminance(color), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def grey(color: str) -> str:
    """The grey of the same luminance."""
    light = luminance(color)
    level = 12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055
    return "#" + f"{round(255 * level):02x}" * 3


def legible_on(background: str) -> str:
    """White where that can be read on the background, and otherwise the colour of text."""
    return WHITE if contrast(background, WHITE) >= 3.5 else INK


def deepened(color: str, ratio: float = 4.5) -> str:
    """The colour, made just dark enough to be read on white."""
    while contrast(color, WHITE) < ratio:
        color = darken(color, 0.1)
    return color
