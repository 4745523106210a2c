"""The command line: options in, reports out."""

from generator.cli.program import main

__all__ = ["main"]
