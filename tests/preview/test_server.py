import re
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from generator.faces.pieces import pieces
from generator.faces.style import Style
from generator.loading import load
from generator.loading.reading import UNAIDED
from generator.preview import preview
from generator.preview.server import listen
from tests.support.cli import run
from tests.support.content import save, save_game


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = save_game(tmp_path_factory.mktemp("game"), time="[{name: My Own}]")
    return save(folder / "private.txt", "private").parent


@pytest.fixture(scope="module")
def url(game):
    with closing(preview(game, [], UNAIDED, Style(), port=0)) as updates:
        yield next(updates).url


def get(url, path="/", **headers):
    with closing(HTTPConnection(urlsplit(url).netloc)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


def test_every_piece_is_shown_with_the_users_own_first(url, game):
    shown = re.findall(r'<article data-id="(.+?)"', get(url)[1])
    assert shown[0] == "my-own"
    assert sorted(shown) == sorted(piece.id for piece in pieces(load(game).game, Style()))


def test_it_listens_on_loopback_only():
    with listen(0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:80", 200), ("other.example", 403), ("localhost.other.example", 403), ("", 403)],
)
def test_it_answers_only_to_its_own_name(url, host, status):
    answer, body = get(url, Host=host)
    assert (answer, "My Own" in body) == (status, status == 200)


@pytest.mark.parametrize("path", ["/private.txt", "/game.yaml", "/page.html", "/../new/game.yaml"])
def test_it_serves_no_files_but_its_own(url, path):
    assert get(url, path)[0] == 404


def test_a_port_that_is_taken_is_refused(url, game):
    result = run("preview", game, "--port", urlsplit(url).port, status=1)
    assert "choose another with --port" in result.stderr


def test_a_misspelt_game_is_refused_before_anything_is_served():
    assert "did you mean 'cars'?" in run("preview", "carz", status=2).stderr


def test_a_game_that_starts_out_broken_shows_its_problems_as_text(tmp_path):
    save(tmp_path / "game.yaml", "name: [<script>")
    with closing(preview(tmp_path, [], UNAIDED, Style(), port=0)) as updates:
        page = get(next(updates).url)[1]
    assert "game.yaml, line 1" in page
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
