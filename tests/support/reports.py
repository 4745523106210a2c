"""Reading a playtest's report, and cutting a playtest short."""

from html.parser import HTMLParser
from itertools import count

from generator.playtest import workers


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text, self.code = [], [], "", ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data
        self.code += data if self.tags[-1:] == ["code"] else ""


def interrupt_after(monkeypatch, batches):
    """As Ctrl-C does, with `--jobs 1`."""
    play, played = workers.play_batch, count()

    def play_or_stop(batch):
        if next(played) == batches:
            raise KeyboardInterrupt
        return play(batch)

    monkeypatch.setattr(workers, "play_batch", play_or_stop)
