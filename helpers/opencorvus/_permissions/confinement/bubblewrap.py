"""Running a command inside a `View`, with bubblewrap."""

from __future__ import annotations

import os
import re
import secrets
import select
import shlex
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from ...errors import ServerStartError
from .placeholders import placeholders
from .view import Limits, View

TICKET = "OPENCORVUS_SDK_COMMAND"

_SPAWN_SECONDS = 120.0
_KEPT = re.compile(
    r"PATH|HOME|USER|LOGNAME|LANG|LANGUAGE|LC_\w+|TZ|TERM|NO_COLOR|CI|VIRTUAL_ENV|CONDA_PREFIX|PYENV_(ROOT|VERSION)|"
    r"PYTHONPATH|NODE_PATH|NVM_DIR|JAVA_HOME|GO(ROOT|PATH)|(CARGO|RUSTUP)_HOME|LD_LIBRARY_PATH|SSL_CERT_(FILE|DIR)|"
    r"RUSTUP_TOOLCHAIN|GIT_(AUTHOR|COMMITTER)_(NAME|EMAIL)"
)
# The server calls this as its shell. Descriptor 4 tells the SDK when the command is over, however it ends. The first
# bash is process 1, where OpenCorvus would report bubblewrap's own as a leftover.
_WRAPPER = """#!/bin/sh
[ -p "${ticket}.life" ] || {{ echo "Denied: this command was not cleared by the confinement." >&2; exit 126; }}
exec 3<"${ticket}" 4>"${ticket}.life" || exit 126
{env} -i {bwrap} --args 3 {bash} -c '"$BASH" "$@"; exit' bash "$@" 4>&-
"""


class Bubblewrap:
    """The shell of a confined server. Each command needs a ticket, from `admit`.

    Attributes:
        shell: The program to give the server.
    """

    def __init__(self, limits: Limits, env: Mapping[str, str], folder: Path, system_path: str) -> None:
        programs = {name: shutil.which(name, path=system_path) for name in ("bwrap", "bash", "env")}
        if sys.platform != "linux":
            raise ServerStartError("confine= needs Linux. Run this program in a Linux container or virtual machine.")
        if not programs["bwrap"]:
            raise ServerStartError("confine= needs `bwrap` on the path. Install it: `apt-get install bubblewrap`.")
        if not (programs["bash"] and programs["env"]):
            raise ServerStartError("confine= needs `bash` and `env` on the path. Install bash and coreutils.")
        self._limits = limits
        self._folder = folder
        self._watchers: set[threading.Thread] = set()
        self._closed = False
        kept = {name: text for name, text in env.items() if _KEPT.fullmatch(name) or name in limits.confinement.env}
        cache = limits.scratch / ".cache"
        own = {
            "SHELL": programs["bash"],
            "TMPDIR": limits.scratch,
            "XDG_CACHE_HOME": cache,
            "npm_config_cache": cache / "npm",
        }
        self._env = {name: str(value) for name, value in own.items()} | kept
        self.shell = folder / "bash"  # The servers recognise a shell by its name.
        quoted = {
            name: shlex.quote(os.path.realpath(str(path)) if name == "bwrap" else str(path))
            for name, path in programs.items()
        }
        self.shell.write_text(_WRAPPER.format(ticket=TICKET, **quoted))
        self.shell.chmod(0o700)

    def try_out(self, view: View, project: Path) -> None:
        """Raise `ServerStartError` unless a command can be confined here."""
        ticket = self.admit(view, project, project, lambda: None)
        try:
            done = subprocess.run([self.shell, "-c", "true"], env={TICKET: ticket}, capture_output=True, timeout=60)
            failure = done.stderr.decode(errors="replace").strip() or "no reason" if done.returncode else None
        except (OSError, subprocess.TimeoutExpired) as error:
            failure = f"{error}. Set TMPDIR to a folder whose programs may run"
        self._wait_for_commands()
        if failure:
            raise ServerStartError(
                f"confine= cannot be enforced here: {failure}\nbubblewrap needs user namespaces. On Ubuntu, allow them "
                "with `sysctl kernel.apparmor_restrict_unprivileged_userns=0`; in Docker, with `--security-opt "
                "seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`."
            )

    def admit(
        self,
        view: View,
        project: Path,
        cwd: Path,
        on_end: Callable[[], object],
        env: Mapping[str, str | None] | None = None,
    ) -> str:
        """The value of `TICKET` for one command. `on_end` is called when it is over, or was never started.

        `env` has further variables for the command, in which None removes one.
        """
        with ExitStack() as stack:
            stack.callback(on_end)
            self.shell.stat()  # Without this file the servers would fall back to the real shell.
            stack.enter_context(placeholders(view, project, self._limits.always_loaded))
            ticket = self._folder / secrets.token_hex(8)
            life = ticket.with_suffix(".life")
            for path in (ticket, life):
                stack.callback(path.unlink, missing_ok=True)
            ticket.write_bytes(b"".join(os.fsencode(word) + b"\0" for word in self._arguments(view, cwd, env or {})))
            os.mkfifo(life)
            stack.callback(os.close, descriptor := os.open(life, os.O_RDONLY | os.O_NONBLOCK))
            watcher = threading.Thread(
                target=self._watch, args=(descriptor, stack.pop_all()), name="opencorvus-command", daemon=True
            )
            self._watchers.add(watcher)
            watcher.start()
        return str(ticket)

    def close(self) -> None:
        """Tidy up, once the server has gone."""
        self._closed = True
        self._wait_for_commands()

    def _wait_for_commands(self) -> None:
        for watcher in self._watchers.copy():
            watcher.join(5)

    def _watch(self, life: int, cleanup: ExitStack) -> None:
        poll, give_up = select.poll(), time.monotonic() + _SPAWN_SECONDS
        poll.register(life, select.POLLHUP)
        with cleanup:
            while not poll.poll(200) and not self._closed:
                with suppress(BlockingIOError):  # This error means that the command is running.
                    if os.read(life, 1) == b"" and time.monotonic() > give_up:
                        break
        self._watchers.discard(threading.current_thread())

    def _arguments(self, view: View, cwd: Path, env: Mapping[str, str | None]) -> Iterator[str | Path]:
        yield from ("--unshare-all", "--die-with-parent", "--new-session", "--as-pid-1", "--cap-drop", "ALL")
        yield from ["--share-net"] if self._limits.confinement.network else []
        yield from (
            "--ro-bind",
            "/",
            "/",
            "--dev",
            "/dev",
            "--proc",
            "/proc",
            "--ro-bind-try",
            "/proc/sys",
            "/proc/sys",
        )
        stand_ins = view.stand_ins
        view = View(
            {
                path: access
                for path, access in view.rules.items()
                if path.parts[1:2] not in (("proc",), ("dev",), ("sys",))
            }
        )
        view.set("hidden", [path for path in _sockets() if view.access(path) != "hidden"])
        # A mount point cannot be renamed, but the folders above it could be, and a new one put in their place.
        for path in [path for path, access in view.rules.items() if access != "write"]:
            view.change("write", "write", path.parents)
        emptied: list[Path] = []
        for path, access in sorted(view.rules.items()):
            if not path.exists() or (access != "write" and access == view.access(path.parent)):
                continue
            if access != "hidden":
                yield from ("--bind" if access == "write" else "--ro-bind", path, path)
            elif path == Path("/tmp"):
                yield from ("--bind", self._limits.scratch / "tmp", path)
            elif path.is_dir():
                yield from ("--tmpfs", path)
                emptied.append(path)
            else:
                yield from ("--ro-bind", self._limits.publish(stand_ins.get(path, b"")), path)
        for path in emptied:
            yield from ("--remount-ro", path)
        for name, text in {**self._env, **env}.items():
            yield from () if text is None else ("--setenv", name, text)
        yield from ("--chdir", cwd)


def _sockets() -> set[Path]:
    """The sockets of this machine's services. Being read-only does not keep a command from connecting to one."""
    lines = os.fsdecode(Path("/proc/net/unix").read_bytes()).splitlines()
    paths = {
        Path(os.path.realpath(fields[7]))
        for line in lines
        if len(fields := line.split(None, 7)) == 8 and fields[7].startswith("/")
    }
    return set(filter(os.path.exists, paths))
