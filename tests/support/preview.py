"""A real `naivigation preview`, in a process of its own."""

import re
import subprocess
from contextlib import contextmanager

from tests.support.cli import PROGRAM


@contextmanager
def previewing(*arguments):
    """Gives its address."""
    command = [*PROGRAM, "preview", *map(str, arguments), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()
