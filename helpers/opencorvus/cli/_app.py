"""Defines the commands and runs them as a process.

Each command imports the SDK only when it runs, so that help is printed quickly.
"""

from __future__ import annotations

import io
import logging
import os
import signal
import sys
import warnings
from typing import Annotated

import typer

from ..meta import SDK_VERSION, SERVER_VERSION
from . import _api as api
from . import _doctor as doctor
from . import _restore as restore
from . import _run as run
from . import _search as search
from . import _server as server
from . import _squad as squad
from . import _sync as sync
from . import _terminal as terminal
from . import _threads as threads
from . import _undo as undo
from ._exits import EXIT_CODES_HELP, Code, ErrorReportingGroup

app = typer.Typer(
    cls=ErrorReportingGroup,
    help="Run coding agents on OpenCorvus and OpenCode.\n\n"
    'To begin, check your setup with `corvus doctor`, and then try `corvus run "Explain this project"`.',
    epilog=EXIT_CODES_HELP,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        terminal.line(f"corvus {SDK_VERSION}, for OpenCorvus {SERVER_VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


app.command("run")(run.run)
app.command("undo")(undo.undo)
app.command("threads")(threads.threads)
app.command("search")(search.search)
app.command("sync")(sync.sync)
app.command("pull")(sync.pull)
app.command("restore")(restore.restore)
app.command("api", add_help_option=False)(api.api)
app.command("doctor")(doctor.doctor)
app.add_typer(squad.app, name="squad")
app.add_typer(server.app, name="server")


class _TerminalLogHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        terminal.note(f"{record.levelname.lower()}: {record.getMessage()}")


def run_as_process() -> None:
    """Set up the streams, signals and warnings of the process, run the command, and report unexpected errors."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A cancelled job or a closed terminal must abort the turn as Ctrl-C does, or the server would keep running it.
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    warnings.showwarning = lambda message, *args, **kwargs: terminal.warn(str(message))
    logging.getLogger("opencorvus").addHandler(_TerminalLogHandler())
    try:
        app(prog_name="corvus")
    except Exception as error:
        if os.environ.get("CORVUS_TRACEBACK"):
            raise
        terminal.error(f"corvus failed because of a bug: {error!r}", "Set CORVUS_TRACEBACK=1 to see the traceback.")
        sys.exit(Code.FAILED)
