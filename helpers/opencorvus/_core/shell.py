"""Runs a shell line on this machine, with a time limit and a limit on the output that is kept."""

from __future__ import annotations

import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import frozen

if TYPE_CHECKING:
    from .io import IO

MOST_OUTPUT_BYTES = 2**20
_POLL_SECONDS = 0.02


@frozen
class CommandResult:
    """How a shell line ended.

    Attributes:
        exit_code: It is negative if a signal ended the shell, and None if the time limit did.
        output: Standard output and standard error together. The middle of an output over 1 MiB is left out.
        duration: How long it ran, in seconds.
    """

    exit_code: int | None
    output: str
    duration: float


async def run_shell(
    io: IO, line: str, folder: Path, env: Mapping[str, str], *, timeout: float | None, shell: str | None = None
) -> CommandResult:
    """Run a line with exactly this environment. Whatever it has started is killed when it ends or is cancelled.

    Args:
        shell: A program that takes `-c` and the line. The default is the system's shell.
    """
    began = time.monotonic()
    # Unlike a pipe, a file loses no output, and a background process cannot hold it open against us.
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(
            line,
            shell=True,
            executable=shell,
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        try:
            while (exit_code := process.poll()) is None and (timeout is None or time.monotonic() - began < timeout):
                await io.sleep(_POLL_SECONDS)
        finally:
            _kill_tree(process)
        size, half = output.seek(0, os.SEEK_END), MOST_OUTPUT_BYTES // 2
        output.seek(0)
        kept = output.read(size if size <= MOST_OUTPUT_BYTES else half)
        if size > MOST_OUTPUT_BYTES:
            output.seek(size - half)
            kept += f"\n[{size - MOST_OUTPUT_BYTES:,} bytes are left out]\n".encode() + output.read(half)
    return CommandResult(exit_code, kept.decode(errors="replace"), time.monotonic() - began)


def _kill_tree(process: subprocess.Popen[bytes]) -> None:
    import psutil

    descendants = []
    if process.returncode is None:
        with suppress(psutil.Error):
            descendants = psutil.Process(process.pid).children(recursive=True)
    if os.name != "nt":
        with suppress(ProcessLookupError, PermissionError):  # The group also has the processes whose parent has ended.
            os.killpg(process.pid, signal.SIGKILL)
    for each in descendants:
        with suppress(psutil.Error):
            each.kill()
    process.kill()
    process.wait()
