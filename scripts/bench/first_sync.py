"""Compares a first sync of 2,000 files with uploading and unpacking one archive. It needs OpenCorvus."""

from __future__ import annotations

import base64
import io
import os
import statistics
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest import mock

from opencorvus import OpenCorvus
from opencorvus.testing import Sandbox

from . import Ratio

FILES, PER_FOLDER, ROUNDS = 2_000, 50, 3


def _bare(client: OpenCorvus, root: Path) -> None:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1) as archive:
        archive.add(root, ".")
    content = base64.b64encode(packed.getvalue()).decode()
    client.file.upload(target_dir="", files=[{"name": "all.tgz", "contentBase64": content}])
    session = client.session.create(kind="assistant", title="Unpack")
    message_id = f"msg_{session.id[-20:]}"  # OpenCorvus 0.1 requires a message id.
    client.session.shell(session.id, agent="coding", command="tar -xzf all.tgz", message_id=message_id)


def _seconds(sandbox: Sandbox, send: Callable[[OpenCorvus], object]) -> float:
    with sandbox.client(project := sandbox.project()) as client:
        client.file.list(path="")  # the server opens the project
        start = time.perf_counter()
        send(client)
        taken = time.perf_counter() - start
    if len(list(project.glob("module*/*.py"))) != FILES:
        raise AssertionError("not all the files arrived")
    return taken


def measure() -> Iterator[Ratio]:
    if not os.environ.get("OPENCORVUS_BIN_PATH"):
        print("first_sync needs OpenCorvus: set OPENCORVUS_BIN_PATH", file=sys.stderr)
        return
    with (
        tempfile.TemporaryDirectory() as folder,
        tempfile.TemporaryDirectory() as home,
        mock.patch("platformdirs.user_state_path", return_value=Path(home)),
        Sandbox(kind="opencorvus") as sandbox,
    ):
        root = Path(folder)
        for number in range(FILES):
            file = root / f"module{number // PER_FOLDER}" / f"file{number}.py"
            file.parent.mkdir(exist_ok=True)
            file.write_text(f"VALUE = {number}\n" * 50)
        rounds = [
            (_seconds(sandbox, lambda c: c.projects.sync(root)), _seconds(sandbox, lambda c: _bare(c, root)))
            for _ in range(ROUNDS)
        ]
    sync, bare = map(statistics.median, zip(*rounds, strict=True))
    yield Ratio("first sync of 2,000 files, against one bare archive", sync, bare, "s", 3)
