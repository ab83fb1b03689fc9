"""Reads the files of the last release from git."""

from __future__ import annotations

import contextlib
import io
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from scripts.contract import ContractError

# The commit of the last release. CONTRIBUTING.md says when to change it.
RELEASED_COMMIT = "1b41b48f3bcce400f2d0fd29ce625b50b6e8f8a4"


@contextlib.contextmanager
def released_files(repository: Path, commit: str, *paths: str) -> Iterator[Path]:
    """Yield a temporary folder that holds `paths` as they were at `commit`."""
    command = ["git", "archive", "--format=zip", "-0", commit, "--", *paths]
    archive = subprocess.run(command, cwd=repository, capture_output=True)
    if archive.returncode:
        reason = archive.stderr.decode(errors="replace").strip()
        raise ContractError(
            f"cannot read the released commit {commit[:7]} ({reason}). In a shallow clone, run `git fetch --unshallow`."
        )
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
        yield Path(folder)
