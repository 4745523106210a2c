"""Content is data from strangers: it runs nothing, reads nothing outside, and calls nowhere."""

import json
import os
import socket
import struct
import zlib
from html.parser import HTMLParser

import pytest
from PIL import Image

from tests.support.cli import run
from tests.support.content import save, save_game
from tests.support.sheets import Pdf

SECRET = "swordfish"
MARKUP = ["<script>go()</script>", "R&D &amp; <b>", "{{7*7}} {%x%}", "[red]a[/red]", ")Tj(\\n %s"]


@pytest.fixture
def game(tmp_path):
    save(tmp_path / "private.yaml", f"- name: {SECRET}")
    save(tmp_path / "private.svg", '<svg viewBox="0 0 9 9"><circle r="4"/></svg>')
    return save_game(tmp_path / "game")


@pytest.fixture
def listener():
    """The address of a server of our own, which nothing may call."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"http://127.0.0.1:{server.getsockname()[1]}/a.png"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def refusals(game):
    result = run("validate", game, "--json", status=1)
    assert SECRET not in result.stdout + result.stderr
    return [problem["message"] for problem in result.json["problems"]]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.links, self.tags = "", [], set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for key, value in attributes if key in ("src", "href")]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("name", ["vehicle.yaml", "health.csv", "scenery.yaml", "rulebook.md"])
def test_a_file_that_is_a_link_to_outside_is_never_read(game, name):
    (game / name).symlink_to(game.parent / "private.yaml")
    assert refusals(game) == [f"'{name}' is a link to something outside the game's folder"]


def test_links_that_stay_inside_and_a_link_to_the_game_itself_are_fine(game, tmp_path):
    (game / "action.yaml").symlink_to(save(game / "drafts/new.yaml", "- {name: Mine, text: Hi}"))
    (tmp_path / "shortcut").symlink_to(game)
    assert "mine" in run("list", tmp_path / "shortcut").stdout


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no named pipes in folders")
def test_a_pipe_or_a_loop_of_links_is_refused_without_waiting(game):
    os.mkfifo(game / "action.yaml")
    (game / "time.yaml").symlink_to(game / "time.yaml")
    assert refusals(game) == ["this is not a file"] * 2


def test_no_path_leads_out_of_the_folder(game, listener):
    (game / "link.svg").symlink_to(game.parent / "private.svg")
    (game / "up").symlink_to(game.parent)
    outside = game.parent / "private.svg"
    paths = ["../private.svg", "..\\private.svg", "link.svg", "up/private.svg", "C:\\private.svg"]
    paths += [str(outside), outside.as_uri(), listener]
    cards = [{"name": str(n), "text": "Hi", "art": path} for n, path in enumerate(paths)]
    save(game / "action.yaml", json.dumps(cards))
    save(game / "scenery.yaml", "pawn: ../private.svg\nscenes: {moor: [{art: link.svg}]}")
    save_game(game, more="fonts: {regular: ../private.svg}")
    messages = refusals(game)
    assert len(messages) == len(paths) + 3
    assert all("outside" in message for message in messages)


def test_an_svg_can_neither_reach_out_nor_run(game, listener):
    private = (game.parent / "private.yaml").as_uri()
    drawings = [
        f'<svg><image href="{private}"/></svg>',
        f'<svg><image href="{listener}"/></svg>',
        '<svg><use href="../private.svg#a"/></svg>',
        f'<svg><style>@import "{listener}";</style></svg>',
        f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{private}">]><svg><text>&a;</text></svg>',
        "<svg><script>go()</script></svg>",
    ]
    for number, drawing in enumerate(drawings):
        save(game / f"{number}.svg", drawing)
    rows = "".join(f"{number},Hi,{number}.svg\n" for number in range(len(drawings)))
    messages = refusals(save(game / "action.csv", f"name,text,art\n{rows}"))
    assert ["not allowed" in message for message in messages] == [True] * len(drawings)


def test_an_image_over_100_megapixels_is_refused(tmp_path):
    Image.new("1", (1, 1)).save(tmp_path / "vast.png")
    data = (tmp_path / "vast.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 10_001, 10_000) + data[24:29]
    save(tmp_path / "vast.png", data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:])
    [message] = refusals(save(tmp_path / "action.csv", "name,text,art\nA,Hi,vast.png"))
    assert "100 megapixels" in message


def test_a_backslash_in_a_spreadsheets_art_path_is_a_slash(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (900, 900), "red").save(tmp_path / "art/new.png")
    run("validate", save(tmp_path / "action.csv", "name,text,art\nA,Hi,art\\new.png"), "--strict")


def test_card_text_stays_text_in_the_pdf_and_the_terminal(tmp_path):
    cards = [{"id": f"c{n}", "name": text, "text": text} for n, text in enumerate(MARKUP)]
    deck = save(tmp_path / "action.yaml", json.dumps(cards))
    listed = run("list", deck).stdout
    run("sheets", deck, "--out", tmp_path)
    printed = Pdf(tmp_path / "action/sheets.pdf").text(1)
    for text in MARKUP:
        assert text in listed
        assert printed.count("".join(text.split())) == 2


@pytest.mark.parametrize("command", ["list", "validate"])
def test_content_cannot_steer_the_terminal(tmp_path, command):
    steering = "\x1b]0;title\x07\x1b[2J\x9b1m\u202e"
    deck = save(tmp_path / "action.csv", f"name,text,{steering}\nA{steering},{steering},x")
    result = run(command, deck, status=None)
    assert "title" in result.stdout + result.stderr
    assert not set("\x1b\x07\x9b\u202e") & set(result.stdout + result.stderr)


def test_rulebook_text_and_card_text_stay_text_in_the_book(game, listener, tmp_path):
    private = game.parent / "private.yaml"
    lines = [
        *MARKUP,
        f'<img src="{listener}"> ![a]({listener})',
        f'<link rel="attachment" href="{private.as_uri()}">',
        '{% include "../private.yaml" %} {{ self.__init__.__globals__ }} {hand.__class__}',
    ]
    save(game / "rulebook.md", "\n\n".join(lines))
    save(game / "vehicle.yaml", json.dumps([{"name": "<i>Mine</i>", "text": MARKUP[0]}]))
    save_game(game, more=f"tagline: '</style></title>{MARKUP[0]}'")
    # Without Pango the PDF fails, but the HTML is still written.
    status = run("rulebook", game, "--seed", "1", "--out", tmp_path, status=None).status
    html = (tmp_path / "mine/rulebook.html").read_text("utf-8")
    page = Page(html)
    # Markdown has its say on an entity, a picture and __bold__, and on nothing else.
    typed = "\n".join(lines).replace("&amp;", "&").replace(f"![a]({listener})", "a")
    shown = [*typed.replace("__", "").splitlines(), "<i>Mine</i>"]
    assert [line for line in shown if line not in page.text] == []
    assert "script" not in page.tags
    assert all(link.startswith(("#", "data:", "https://pandaqi.com")) for link in page.links)
    assert SECRET not in html
    if status == 0:
        book = Pdf(tmp_path / "mine/rulebook.pdf")
        assert MARKUP[0] in "".join(book.text(number + 1) for number in range(len(book)))
        assert not book.reader.attachments
