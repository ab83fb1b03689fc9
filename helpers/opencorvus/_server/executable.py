"""Finds the server's program, and the launcher that fits it."""

from __future__ import annotations

import hashlib
import os
import re
import secrets
import shutil
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from .._core.detect import KINDS, Kind, kind_of_program
from ..errors import ServerStartError
from . import install, tree
from .launcher import Launcher

_VERSION_SECONDS = 10.0
_VERSION_BYTES = 2000
_VERSION_LINE = re.compile(r"(\w+ v)?\d+\.\d+\.\S+\n")  # An error or a half-written note does not match.
_SMALLEST_SERVER_BYTES = 50 * 2**20
_versions: dict[tuple[str, int, int, int], str] = {}  # A program is asked again only if its file has changed.


def find_executable(
    launchers: Sequence[Launcher], given: str | os.PathLike[str] | None, kind: Kind | None, env: Mapping[str, str]
) -> tuple[str, Kind]:
    """Return the absolute path of the program to run, and its kind. If the user has no server, one is installed."""
    if given is not None:
        return _resolve(os.fspath(given), "executable=", env), kind or kind_of_program(os.path.basename(given))
    wanted = (kind,) if kind else KINDS
    for each in wanted:
        variable = f"{each.upper()}_BIN_PATH"
        if env.get(variable):
            return _resolve(env[variable], variable, env), each
        if found := shutil.which(each, path=env.get("PATH")):
            return os.path.abspath(found), each
    if install.KIND in wanted:
        return install.ensure(env), install.KIND
    raise ServerStartError(
        "Found no opencorvus on the path. Pass executable=, set OPENCORVUS_BIN_PATH, "
        f"or {', or '.join(each.how_to_install for each in launchers if each.kind in wanted)}."
    )


def _resolve(name: str, source: str, env: Mapping[str, str]) -> str:
    name = os.path.expanduser(name)
    if found := shutil.which(name, path=env.get("PATH")):
        return os.path.abspath(found)
    fault = "is not an executable file" if os.path.exists(name) else "was not found"
    raise ServerStartError(
        f"{name!r}, named by {source}, {fault}. Name the server's program there, "
        "or leave it out so that the SDK finds or installs a server."
    )


def choose_launcher(launchers: Sequence[Launcher], kind: Kind, executable: str, env: Mapping[str, str]) -> Launcher:
    """Return the launcher for a program. The program is asked for its version only if several launchers could fit."""
    candidates = [each for each in launchers if each.kind == kind]
    if len(candidates) == 1:
        return candidates[0]
    status = os.stat(executable)
    identity = executable, status.st_ino, status.st_mtime_ns, status.st_size
    if install.is_own_copy(executable):
        _versions[identity] = f"opencode v{install.VERSION}"
    version = _versions.get(identity) or _version_of(Path(executable), kind, env)
    _versions[identity] = version
    for launcher in candidates:
        if launcher.accepts_version(version):
            return launcher
    raise ServerStartError(f"Cannot start {executable}: this SDK does not know its version, {version!r}.")


def _version_of(executable: Path, kind: Kind, env: Mapping[str, str]) -> str:
    """Ask a program for its version, unless an earlier process has asked the same file."""
    program = executable.resolve()
    status = program.stat()
    # A script or a version manager's shim stays the same when the program behind it is replaced.
    is_server_itself = program.name.startswith(kind) and status.st_size > _SMALLEST_SERVER_BYTES
    identity = program, status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size
    note = install.cache_folder() / "versions-1" / hashlib.sha256(repr(identity).encode()).hexdigest()
    with suppress(OSError, ValueError):
        if is_server_itself and _VERSION_LINE.fullmatch(text := note.read_text("utf-8")):
            return text.strip()
    version = ask_version(str(executable), env, str(executable.parent))
    if is_server_itself:
        with suppress(OSError):  # Without the note, the next process only asks again.
            note.parent.mkdir(parents=True, exist_ok=True)
            note.write_text(f"{version}\n", "utf-8")
    return version


def ask_version(executable: str, env: Mapping[str, str], directory: str, timeout: float = _VERSION_SECONDS) -> str:
    """Run the program with `--version`. Return the last line that it prints, or an empty string if that fails."""
    mark = secrets.token_hex(16)
    with tempfile.TemporaryFile() as output, suppress(OSError, subprocess.TimeoutExpired):
        try:
            subprocess.run(
                [executable, "--version"],
                cwd=directory,
                env={**env, tree.MARK: mark},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                timeout=min(timeout, _VERSION_SECONDS),
            )
        finally:
            tree.end(None, mark)
        output.seek(0)
        return output.read(_VERSION_BYTES).decode(errors="replace").strip().rpartition("\n")[2]
    return ""
