"""Ends a server together with everything that it started."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Iterable
from contextlib import suppress

import psutil

# A command that the server runs gets its own process group, and loses its parent when it goes to the background
# or the server dies. It inherits this variable, which still shows where it came from.
MARK = "OPENCORVUS_SDK_SERVER_ID"

_GRACE_SECONDS = 7.0  # OpenCorvus takes up to 5 seconds to shut down.
_LEFTOVER_SECONDS = 2.0


def is_alive(process: psutil.Process) -> bool:
    """Return whether the process runs. psutil compares start times, so a reused process id does not count."""
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False


def find(pid: int, mark: str) -> psutil.Process | None:
    """Return the process with this id, provided that it is still the server that was given `mark`."""
    with suppress(psutil.Error):
        if _has_mark(process := psutil.Process(pid), mark) and is_alive(process):
            return process
    return None


def members(root: psutil.Process | None, mark: str) -> set[psutil.Process]:
    """Return the living processes that descend from the server or carry its mark."""
    marked = {each for each in psutil.process_iter() if _has_mark(each, mark)}
    found = marked | ({root} if root else set())
    for process in list(found):
        with suppress(psutil.Error):
            found.update(process.children(recursive=True))
    return {each for each in found if each.pid != os.getpid() and is_alive(each)}


def end(root: psutil.Process | None, mark: str, known: Iterable[psutil.Process] = ()) -> None:
    """Let the server shut down, then end what is left. `known` are members that were seen earlier."""
    family = members(root, mark).union(known)
    everyone = set(family)
    if root:
        _signal({root}, _GRACE_SECONDS, kill=False)
    if family := {each for each in family if is_alive(each)} | members(root, mark):
        everyone |= family
        _signal(family - {root}, _LEFTOVER_SECONDS, kill=False)
        for _ in range(5):  # A process may fork between the search and the signal.
            if not (family := {each for each in family if is_alive(each)} | members(root, mark)):
                break
            everyone |= family
            _signal(family, _LEFTOVER_SECONDS, kill=True)
    _collect_orphans(everyone - {root})


def _collect_orphans(ended: set[psutil.Process]) -> None:
    """Collect the exit status of orphans that this program inherited, as process 1 of a container does.

    They would stay zombies otherwise. This never takes the status of a child that the program started itself.
    """
    if sys.platform != "linux":
        return
    for child in psutil.Process().children():
        with suppress(psutil.Error, OSError):
            # A child of the program's own is in the program's session, or leads a new one.
            if child in ended or os.getsid(child.pid) not in (os.getsid(0), child.pid):
                os.waitpid(child.pid, os.WNOHANG)


def can_watch() -> bool:
    return os.name == "posix" and not getattr(sys, "frozen", False)  # A frozen program has no Python interpreter.


def watch(pid: int, mark: str) -> subprocess.Popen[bytes] | None:
    """Start a shell that runs `end` when this program ends for any reason. Kill the shell to cancel that.

    Few servers can watch their owner, and none ends the commands that its agents left in the background.
    """
    if not can_watch():
        return None
    from .environment import environment_with  # The import is here because this file also runs as a script.

    cleanup = [sys.executable, "-P", __file__, str(pid), mark]
    return subprocess.Popen(
        ["/bin/sh", "-c", 'read line; exec "$@"', "opencorvus-watchdog", *cleanup],
        env=environment_with(None),
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


def _has_mark(process: psutil.Process, mark: str) -> bool:
    try:
        return process.environ().get(MARK) == mark
    except (psutil.Error, OSError):
        return False


def _signal(processes: set[psutil.Process], wait: float, *, kill: bool) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill() if kill else process.terminate()
    deadline = time.monotonic() + wait
    while any(map(is_alive, processes)) and time.monotonic() < deadline:
        time.sleep(0.02)


if __name__ == "__main__":
    end(find(int(sys.argv[1]), sys.argv[2]), sys.argv[2])
