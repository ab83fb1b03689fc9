"""The regenerate job: import, generate, test and pin, or else leave the tree as it was."""

from __future__ import annotations

import contextlib
import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from scripts.contract import CONTRACT, RELEASED, ROOT, ContractError
from scripts.contract.document import load

from .public_api import SNAPSHOT
from .report import compare, markdown

WRITTEN = (CONTRACT, RELEASED, SNAPSHOT, ROOT / "generated", ROOT / "docs/operations.md")


@contextlib.contextmanager
def restored_on_failure(paths: Sequence[Path]) -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder:
        copies = {path: Path(folder, str(index)) for index, path in enumerate(paths)}
        for path, copy in copies.items():
            (shutil.copytree if path.is_dir() else shutil.copy2)(path, copy)
        try:
            yield
        except BaseException:
            for path, copy in copies.items():
                if copy.is_dir():
                    shutil.rmtree(path)
                shutil.move(copy, path)
            raise


def regenerate(source: Path, version: str | None) -> str:
    """Returns the report. `source` is an upstream document, or a checkout of OpenCorvus."""
    if source.is_dir():
        try:
            version = version or json.loads((source / "packages/opencorvus/package.json").read_bytes())["version"]
        except (OSError, ValueError, KeyError) as error:
            raise ContractError(f"{source} is not a checkout of OpenCorvus: {error}") from error
        source /= "packages/sdk/openapi.json"
    before = load(CONTRACT)
    with restored_on_failure(WRITTEN):
        spec = ["spec", f"FROM={source}", f"VERSION={version or ''}"]
        for step in (spec, ["generate"], ["lint"], ["test-all"], ["pin"]):
            if subprocess.run(["make", "--no-print-directory", *step], cwd=ROOT).returncode:
                raise ContractError(f"`make {step[0]}` failed, so nothing was changed")
        return markdown(compare(before, load(CONTRACT)))
