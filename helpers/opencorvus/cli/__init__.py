"""The `corvus` command. It needs the `cli` extra, and programs should not import it."""

from __future__ import annotations

import sys
from importlib.util import find_spec

__all__ = ["main"]


def main() -> None:
    """Run the command in `sys.argv`, and exit with its code."""
    if not (find_spec("typer") and find_spec("rich")):
        sys.exit("corvus needs the cli extra: run pip install '.[cli]' in the SDK's folder, or pip install typer rich")
    try:
        from ._app import run_as_process

        run_as_process()
    except KeyboardInterrupt:  # The user pressed Ctrl-C before a command began.
        sys.exit(130)
