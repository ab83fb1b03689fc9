import logging
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from opencorvus._core import retry
from tests.support.loopback import Loopback, reply
from tests.support.twins import clients


@pytest.fixture(autouse=True)
def _clean_environment(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("OPENCORVUS_SERVER_", "OPENCORVUS_LOG")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    log = logging.getLogger("opencorvus")
    level = log.level
    yield
    log.setLevel(level)


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The waits between attempts, which are noted and not made."""
    noted, delay = [], retry.delay
    monkeypatch.setattr(retry, "delay", lambda *args: noted.append(delay(*args)) or 0)
    return noted


@pytest.fixture(params=["sync", "async"])
def flavour(request):
    return request.param


@pytest.fixture
def peer():
    with Loopback(reply({"healthy": True, "version": "1.0.0"})) as peer:
        yield peer


@pytest.fixture
def connect(flavour, peer):
    """Builds a client, of `peer` unless it is given another address."""
    with clients(flavour) as build:
        yield lambda url=peer.url, **options: build(url, **options)


@pytest.fixture
def client(connect):
    return connect(directory="/repo")


@pytest.fixture
def background():
    """Starts a function on another thread, and gives its future."""
    pool = ThreadPoolExecutor(200)
    yield pool.submit
    pool.shutdown(wait=False)
