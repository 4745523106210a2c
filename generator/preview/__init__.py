"""The live page: every face at true size, with its problems, redrawn at each save."""

from generator.preview.live import preview

__all__ = ["preview"]
