"""What the command sets up because it owns its process: streams, signals, warnings and the last resort."""

from __future__ import annotations

import io
import logging
import os
import signal
import sys
import warnings

from . import _terminal as terminal
from ._app import app
from ._exits import Code


class _Log(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        terminal.note(f"{record.levelname.lower()}: {record.getMessage()}")


def run_as_process() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A cancelled job or a closed terminal must abort the turn as Ctrl-C does: the server would go on with it.
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    warnings.showwarning = lambda message, *args, **kwargs: terminal.warn(str(message))
    logging.getLogger("opencorvus").addHandler(_Log())
    try:
        app(prog_name="corvus")
    except Exception as error:
        if os.environ.get("CORVUS_TRACEBACK"):
            raise
        terminal.error(f"a fault in corvus itself: {error!r}", "Set CORVUS_TRACEBACK=1 to see where it arose.")
        sys.exit(Code.FAILED)
