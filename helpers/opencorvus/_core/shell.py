"""Runs a shell line on this machine, with a time limit and a limit on the output that is kept."""

from __future__ import annotations

import math
import os
import secrets
import shutil
import signal
import subprocess
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import frozen

if TYPE_CHECKING:
    from .io import IO, Signal

MOST_OUTPUT_BYTES = 2**20
MARK = "OPENCORVUS_SDK_COMMAND_ID"
"""Every process of a command inherits this variable, so it is found even after it has left its group and its parent."""

_POLL_SECONDS = 0.02
_DRAIN_SECONDS = 5.0


@frozen
class CommandResult:
    """How a shell line ended.

    Attributes:
        exit_code: It is None if the time limit ended the line. If a signal did, it is 128 plus the signal's number.
        output: Standard output and standard error together. The middle of an output over 1 MiB is left out.
        duration: How long it ran, in seconds.
    """

    exit_code: int | None
    output: str
    duration: float


def omission(size: int) -> str:
    """The text that stands for the middle of a long output."""
    return f"\n[{size:,} bytes are left out]\n"


async def run_shell(
    io: IO,
    line: str,
    folder: Path,
    env: Mapping[str, str],
    *,
    timeout: float | None,
    stop: Signal,
    shell: str | None = None,
) -> CommandResult:
    """Run a line with this environment. Whatever it has started is killed when it ends or is cancelled.

    Args:
        stop: Setting it ends the line, as its time limit would.
        shell: A program that takes `-c` and the line. The default is bash, or else the system's shell.
    """
    began, mark = time.monotonic(), secrets.token_hex(16)
    give_up = math.inf if timeout is None else began + float(timeout)
    process = subprocess.Popen(
        line,
        shell=True,
        executable=shell or (shutil.which("bash") if os.name == "posix" else None),
        cwd=folder,
        env={**env, MARK: mark},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    try:
        output = _Output(process)
        while (exit_code := process.poll()) is None and time.monotonic() < give_up:
            # The pause grows with the line's age, so that a quick line is not kept waiting.
            if await stop.wait(min(0.001 + (time.monotonic() - began) / 10, _POLL_SECONDS)):
                break
        duration = time.monotonic() - began
    finally:
        await io.shield(io.offload(_kill_tree, process, mark))
    if exit_code is not None and exit_code < 0:
        exit_code = 128 - exit_code
    return CommandResult(exit_code, await io.offload(output.text), duration)


class _Output:
    """Reads a process's output on a thread of its own, and keeps its start and its end."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self._kept = bytearray()
        self._left_out = 0
        self._reader = threading.Thread(target=self._read, args=(process,), name="opencorvus-output", daemon=True)
        self._reader.start()

    def _read(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        half = MOST_OUTPUT_BYTES // 2
        with process.stdout as pipe:
            while data := os.read(pipe.fileno(), 2**16):
                self._kept += data
                if (excess := len(self._kept) - MOST_OUTPUT_BYTES) > 0:
                    del self._kept[half : half + excess]
                    self._left_out += excess

    def text(self) -> str:
        """The output, once the process has ended. The wait has a limit, as another user's process may hold the pipe."""
        self._reader.join(_DRAIN_SECONDS)
        kept, half = bytes(self._kept), MOST_OUTPUT_BYTES // 2
        middle = omission(self._left_out).encode() if self._left_out else b""
        return (kept[:half] + middle + kept[half:]).decode(errors="replace")


def _kill_tree(process: subprocess.Popen[bytes], mark: str) -> None:
    import psutil

    def has_mark(other: psutil.Process) -> bool:
        with suppress(psutil.Error, OSError):
            return other.environ().get(MARK) == mark
        return False

    found = []
    if process.returncode is None:
        with suppress(psutil.Error):
            found = psutil.Process(process.pid).children(recursive=True)
    if os.name != "nt":
        with suppress(ProcessLookupError, PermissionError):  # The group also has the processes whose parent has ended.
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    for _ in range(5):  # A process may fork between the search and the signal.
        if not (found := found + list(filter(has_mark, psutil.process_iter()))):
            break
        while found:
            with suppress(psutil.Error):
                found.pop().kill()
    process.wait()
