"""With nothing changed, a sync of 10,000 files costs a small multiple of a plain walk with `stat`."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

import httpx

from opencorvus import OpenCorvus
from opencorvus._files.scan import ScanCache, Tree, scan
from opencorvus.projects._state import State, SyncStateStore

from . import Ratio, cpu_times

FILES, PER_FOLDER = 10_000, 50
URL, REMOTE = "http://localhost", "/project"


def _fill(root: Path) -> None:
    (root / ".gitignore").write_text("*.pyc\nbuild/\n!keep.pyc\n/docs/**/*.html\n")
    for number in range(FILES - 1):
        folder = root / f"package{number // 1000}" / f"module{number // PER_FOLDER}"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"file{number}.py").write_text(f"VALUE = {number}\n" * 50)


def _pretend_synced(root: Path, store: SyncStateStore) -> None:
    """Leave the state that a first sync would, so that no server is needed."""
    tree = scan(root, ScanCache())
    tree.hash(list(tree.unhashed))
    store.file.parent.mkdir(parents=True)
    store.save(State(tree.cache, dict(tree.files), root_hash=tree.root_hash()))


def _answer(request: httpx.Request) -> httpx.Response:
    """The one request of such a sync reads a small file, to see that the remote directory was not wiped."""
    if (request.method, request.url.path) != ("GET", "/file/content"):
        raise RuntimeError(f"nothing has changed, yet the sync sent {request.method} {request.url.path}")
    return httpx.Response(200, json={"type": "text", "content": ""})


def _walk(root: Path) -> None:
    for folder, _, names in os.walk(root):
        for name in names:
            os.stat(os.path.join(folder, name))


def measure() -> Iterator[Ratio]:
    with (
        tempfile.TemporaryDirectory() as folder,
        tempfile.TemporaryDirectory() as home,
        mock.patch("platformdirs.user_state_path", return_value=Path(home)),
        OpenCorvus(URL, directory=REMOTE, kind="opencorvus", transport=httpx.MockTransport(_answer)) as client,
    ):
        root = Path(folder).resolve()
        _fill(root)
        _pretend_synced(root, SyncStateStore(root, client.base_url, str(client.directory)))
        with mock.patch.object(Tree, "read", side_effect=RuntimeError("nothing has changed, yet a file was read")):
            sync, walk = cpu_times(lambda: client.projects.sync(root), lambda: _walk(root))
    yield Ratio("sync of 10,000 unchanged files, against a walk with stat", sync * 1e3, walk * 1e3, "ms", 3)
