"""The little English that the terminal needs."""

from collections.abc import Sequence


def number(value: float) -> str:
    """With a real minus sign."""
    return str(value).removesuffix(".0").replace("-", "−")


def signed(value: float) -> str:
    return f"{value:+}".replace("-", "−")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: Sequence[str], link: str = "and") -> str:
    return f"{', '.join(items[:-1])} {link} {items[-1]}" if len(items) > 1 else "".join(items)
