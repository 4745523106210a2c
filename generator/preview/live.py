"""Keeping the page up to date until the user stops it."""

import os
import secrets
import threading
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.faces.style import Style
from generator.jobs.requests import modules_for
from generator.loading import find_file, find_source
from generator.loading.reading import Reading
from generator.preview.gallery import Gallery, refreshed
from generator.preview.page import to_html
from generator.preview.saves import saves
from generator.preview.server import Edition, listen
from generator.problems import Problem


class Shown(NamedTuple):
    url: str
    problems: Sequence[Problem]


def preview(
    source: str | Path,
    add: Sequence[Path],
    reading: Reading,
    style: Style,
    port: int | None = None,
    with_: Sequence[str] = (),
) -> Generator[Shown, None, None]:
    """Yields each time that the page has been drawn. It is served until the iterator is closed."""
    paths = [find_source(source), *map(find_file, add)]
    modules = modules_for(with_)
    paths += [Path(name) for name in modules.names if os.path.exists(name)]  # noqa: PTH110
    roots = [(path if path.is_dir() else path.parent).absolute() for path in paths]
    gallery = Gallery(paths[0].name)
    with listen(port) as server:
        serving = threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True)
        try:
            for _ in saves(roots):
                gallery = refreshed(gallery, source, add, reading, style, modules)
                version = secrets.token_hex(8)
                html = to_html(gallery, version)
                server.edition = Edition(version, html.encode(errors="replace"))
                if not serving.is_alive():
                    serving.start()
                yield Shown(server.url, gallery.problems)
        finally:
            if serving.is_alive():
                server.shutdown()
