import os

import pytest
from typer.testing import CliRunner

from opencorvus.cli._app import app
from tests.support.loopback import Loopback, reply


@pytest.fixture(autouse=True)
def _no_server_of_the_user(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith(("OPENCORVUS_", "OPENCODE_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "state"))
    monkeypatch.setenv("OPENCORVUS_SDK_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "no-programs"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def corvus():
    return lambda *words, **options: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False, **options)


@pytest.fixture
def peer(monkeypatch):
    """The server that the environment names."""
    with Loopback(reply(True)) as peer:
        monkeypatch.setenv("OPENCORVUS_SERVER_URL", peer.url)
        yield peer
