"""The regenerate job: it imports a document, generates the client and runs the checks."""

from __future__ import annotations

import contextlib
import shutil
import subprocess
import tempfile
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from subprocess import PIPE, STDOUT

from scripts.contract import ROOT, ContractError
from scripts.contract.build import data, is_unchecked
from scripts.contract.document import load
from scripts.contract.servers import SERVERS
from scripts.contract.source import document_of
from scripts.contract.upstream import server_of

from .report import compare, markdown

WRITTEN = (*(server.contract for server in SERVERS), ROOT / "generated", ROOT / "docs/operations.md")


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


def regenerate(source: Path, version: str | None) -> tuple[str, list[str]]:
    """Run the job, and return its report and the names of the steps that failed.

    Failures are expected for a version that is newer than the corrections, so the new files are kept for a person to
    finish. For any other version, a failure restores the old files and raises `ContractError`.
    """
    with document_of(source, version) as (document, version), restored_on_failure(WRITTEN):
        server = server_of(document)
        before = load(server.contract)
        newer = is_unchecked(version, data("corrections.yaml", server))
        failures: dict[str, str] = {}

        def run_step(step: str, *variables: str) -> bool:
            status, output = _make(step, *variables)
            if status and (step == "spec" or not newer):
                raise ContractError(f"`make {step}` failed, so nothing was changed")
            if status:
                failures[step] = output
            return not status

        run_step("spec", f"FROM={document}", f"VERSION={version}")
        if run_step("generate"):
            for check in ("lint", "check-api", "test-all"):
                run_step(check)
        return markdown(compare(before, load(server.contract)), failures), list(failures)


def _make(*arguments: str) -> tuple[int, str]:
    """Run `make` and show its output. Return its exit status and the last lines of that output."""
    last: deque[str] = deque(maxlen=40)
    command = ["make", "--no-print-directory", *arguments]
    with subprocess.Popen(command, cwd=ROOT, stdout=PIPE, stderr=STDOUT, text=True, errors="replace") as process:
        try:
            for line in process.stdout or ():
                print(line, end="", flush=True)
                last.append(line.rstrip()[:300])
        except BaseException:
            process.terminate()
            raise
    return process.returncode, "\n".join(last)
