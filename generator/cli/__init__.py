"""The command line: options in, reports out."""

import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. Return 0 if done, 1 for bad content or a failed job, 2 for bad usage."""
    try:
        from generator.cli import program  # here, as Ctrl-C may come while it is imported

        return program.main(arguments)
    except KeyboardInterrupt:
        sys.stderr.write("error: interrupted\n")
        return 1
