import os
from hashlib import sha256
from pathlib import Path

import pytest

from opencorvus._core.io import SyncIO, drive
from opencorvus.errors import OpenCorvusError, UnsupportedError, WaitTimeoutError
from opencorvus.projects._state import Cache, State, Store

STATE = State(Cache({"é": "1 x"}, {"": "r"}, ["b/"]), synced={"é": "x"}, found={"é"}, progress=[1, 2], root_hash="h")


@pytest.fixture
def store(tmp_path, state_folder):
    state_folder.mkdir(parents=True)
    return Store(tmp_path, "http://one", "/app")


def test_each_folder_server_and_directory_has_its_own_state(store, tmp_path):
    store.save(STATE)
    assert Store(tmp_path, "http://one", "/app").load() == STATE
    for other in [
        (tmp_path / "a", "http://one", "/app"),
        (tmp_path, "http://two", "/app"),
        (tmp_path, "http://one", "/"),
    ]:
        assert Store(*other).load() == State()


def test_the_state_of_the_first_release_opens(store):
    store.file.write_bytes(Path(__file__).with_name("state_of_first_release.json").read_bytes())
    state = store.load()
    assert (state.synced, state.executable, state.marker) == ({"a.txt": sha256(b"one\n").hexdigest()}, set(), "")


def test_a_failed_save_keeps_the_old_state(store, monkeypatch):
    store.save(STATE)
    monkeypatch.setattr(os, "fsync", lambda _: os.stat(""))
    with pytest.raises(OSError):
        store.save(State())
    assert store.load() == STATE


@pytest.mark.parametrize(
    ("content", "error", "words"),
    [
        ('{"version": 2}', UnsupportedError, "format version 2"),
        ('{"version": 1', OpenCorvusError, "damaged"),
        ('{"version": 1}', OpenCorvusError, "damaged"),
        ("[]", OpenCorvusError, "damaged"),
    ],
)
def test_a_foreign_file_is_an_error_with_its_remedy(store, content, error, words):
    store.file.write_text(content)
    with pytest.raises(error, match=rf"{words}.*projects\.reset"):
        store.load()


def test_one_sync_at_a_time(store, tmp_path):
    other = Store(tmp_path, "http://one", "/app")

    async def contend():
        async with store.locked(SyncIO(), 0):
            assert other.is_busy()
            async with other.locked(SyncIO(), 0.1):
                pass

    with pytest.raises(WaitTimeoutError, match="another sync"):
        drive(contend())
    assert not other.is_busy()
