"""Finds the document for `FROM=`, which may name a document, a checkout of OpenCorvus, or a server's program."""

from __future__ import annotations

import contextlib
import json
import os
import secrets
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

import httpx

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
            reported = _output_of(source, "--version", home).decode(errors="replace").strip()
            version = server_version(source, version or reported)
            document = Path(home, "openapi.json")
            is_opencode = reported.startswith("opencode v")
            document.write_bytes(_served_by(source, home) if is_opencode else _output_of(source, "generate", home))
            yield document, version


def _environment(home: str) -> dict[str, str]:
    """Return an environment in which a server has its own home, because a newer one migrates the data there."""
    dropped = ("OPENCORVUS_", "OPENCODE_", "XDG_")
    env = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    return env | dict.fromkeys(("HOME", "USERPROFILE", "OPENCORVUS_HOME"), home)


def _served_by(program: Path, home: str) -> bytes:
    """Start OpenCode 2, which has no command that prints its document, and download the document from it."""
    password = secrets.token_urlsafe()
    env = _environment(home) | {"OPENCODE_SERVER_PASSWORD": password, "OPENCODE_DISABLE_MODELS_FETCH": "1"}
    command = [str(program), "serve", "--stdio", "--hostname", "127.0.0.1", "--port", "0"]
    # The server stops when its input closes, at the end of this block.
    with subprocess.Popen(command, cwd=home, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        assert server.stdout
        (limit := threading.Timer(_TIMEOUT_SECONDS, server.kill)).start()
        try:
            url = json.loads(server.stdout.readline())["url"]
            transport = httpx.HTTPTransport()  # with a transport of its own, a client uses no proxy
            with httpx.Client(auth=("opencode", password), timeout=_TIMEOUT_SECONDS, transport=transport) as client:
                return client.get(f"{url}/openapi.json").raise_for_status().content
        except (ValueError, KeyError, httpx.HTTPError) as error:
            raise ContractError(f"cannot read the document from `{program} serve`: {error}") from error
        finally:
            limit.cancel()


def _output_of(program: Path, argument: str, home: str) -> bytes:
    try:
        done = subprocess.run(
            [program, argument],
            cwd=home,
            env=_environment(home),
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
