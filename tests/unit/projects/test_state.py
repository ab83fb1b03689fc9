import os
from hashlib import sha256
from pathlib import Path, PurePosixPath

import pytest

from opencorvus._core.io import SyncIO, drive
from opencorvus._files.scan import ScanCache
from opencorvus.errors import StoredDataError, WaitTimeoutError
from opencorvus.projects._state import State, SyncStateStore

STATE = State(
    ScanCache({"é": "1 x"}, {"": "r"}, ["b/"]), synced={"é": "x"}, found={"é"}, progress=[1, 2], root_hash="h"
)


@pytest.fixture
def store(tmp_path, state_folder):
    state_folder.mkdir(parents=True)
    return SyncStateStore(tmp_path, "http://one", "/app")


def test_each_folder_server_and_directory_has_its_own_state(store, tmp_path):
    store.save(STATE)
    assert SyncStateStore(tmp_path, "http://one", "/app").load() == STATE
    for other in [
        (tmp_path / "a", "http://one", "/app"),
        (tmp_path, "http://two", "/app"),
        (tmp_path, "http://one", "/"),
    ]:
        assert SyncStateStore(*other).load() == State()


def test_the_state_of_the_first_release_opens(store):
    store.file.write_bytes(Path(__file__).with_name("state_of_first_release.json").read_bytes())
    state = store.load()
    assert (state.synced, state.executable, state.marker) == ({"a.txt": sha256(b"one\n").hexdigest()}, set(), "")


def test_the_state_file_keeps_the_name_that_earlier_releases_gave_it(state_folder):
    store = SyncStateStore(PurePosixPath("/folder"), "http://one", "/app")
    assert store.file == state_folder / "3628fc144f027352fff2eaa6a19dee62.json"


def test_new_state_goes_to_the_named_folder_and_existing_state_is_still_found(store, tmp_path, monkeypatch):
    store.save(STATE)
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "named"))
    assert SyncStateStore(tmp_path, "http://one", "/app").load() == STATE
    assert SyncStateStore(tmp_path, "http://two", "/app").file.parent == tmp_path / "named/sync"


def test_a_failed_save_keeps_the_old_state(store, monkeypatch):
    store.save(STATE)
    monkeypatch.setattr(os, "fsync", lambda _: os.stat(""))
    with pytest.raises(OSError):
        store.save(State())
    assert store.load() == STATE


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('{"version": 2}', "format version 2"),
        ('{"version": 1', "damaged"),
        ('{"version": 1}', "damaged"),
        ("[]", "damaged"),
    ],
)
def test_a_foreign_file_is_an_error_with_its_remedy(store, content, words):
    store.file.write_text(content)
    with pytest.raises(StoredDataError, match=rf"{words}.*projects\.reset"):
        store.load()


def test_one_sync_at_a_time(store, tmp_path):
    other = SyncStateStore(tmp_path, "http://one", "/app")

    async def contend():
        async with store.locked(SyncIO(), 0):
            assert other.is_busy()
            async with other.locked(SyncIO(), 0.1):
                pass

    with pytest.raises(WaitTimeoutError, match="another sync"):
        drive(contend())
    assert not other.is_busy()
