"""Finds the document for `FROM=`, which may name a document, a checkout of OpenCorvus, or the server's program."""

from __future__ import annotations

import contextlib
import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from . import ContractError
from .upstream import server_version

_TIMEOUT_SECONDS = 300


@contextlib.contextmanager
def document_of(source: Path, version: str | None) -> Iterator[tuple[Path, str]]:
    """Yield the upstream document's file and the server's version. `version` overrides the detected one."""
    source = source.expanduser().absolute()
    if source.is_dir():
        try:
            version = version or json.loads((source / "packages/opencorvus/package.json").read_bytes())["version"]
        except (OSError, ValueError, KeyError) as error:
            raise ContractError(f"{source} is not a checkout of OpenCorvus: {error}") from error
        yield source / "packages/sdk/openapi.json", server_version(source, version)
    elif source.suffix.lower() in (".json", ".gz") or not os.access(source, os.X_OK):
        yield source, server_version(source, version)
    else:
        with tempfile.TemporaryDirectory() as home:
            reported = version or _output_of(source, "--version", home).decode(errors="replace").strip()
            version = server_version(source, reported)
            document = Path(home, "openapi.json")
            document.write_bytes(_output_of(source, "generate", home))
            yield document, version


def _output_of(program: Path, argument: str, home: str) -> bytes:
    """Run the program and return its output. It gets its own home, because a newer server migrates the data there."""
    env = {name: value for name, value in os.environ.items() if not name.startswith(("OPENCORVUS_", "XDG_"))}
    env |= dict.fromkeys(("HOME", "USERPROFILE", "OPENCORVUS_HOME"), home)
    try:
        done = subprocess.run(
            [program, argument],
            cwd=home,
            env=env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_TIMEOUT_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ContractError(f"cannot run `{program} {argument}`: {error}") from error
    if done.returncode:
        stderr = done.stderr.decode(errors="replace").strip()[-2000:]
        raise ContractError(f"`{program} {argument}` ended with status {done.returncode}: {stderr}")
    return done.stdout
