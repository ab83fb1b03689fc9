"""Shell scripts that stand where a server's program is expected."""

import os
import shlex
import shutil


def program(path, body=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def installed(kind):
    return os.environ.get(f"{kind.upper()}_BIN_PATH") or shutil.which(kind)


def wrapped(folder, kind, before):
    """The real server, after the commands in `before`. They can keep files beside the script, as in "$0.pid"."""
    server = f'exec {shlex.quote(installed(kind))} "$@"'
    return program(folder / kind, f'[ "$1" = --version ] && {server}\n{before}\n{server}')
