"""Exit codes, and the one place where an error becomes a message and a code."""

from __future__ import annotations

from enum import IntEnum
from typing import Any

import typer
from typer.core import TyperGroup

from .. import errors
from . import _terminal as terminal


class Code(IntEnum):
    OK = 0
    FAILED = 1
    USAGE = 2
    NO_SERVER = 3
    CREDENTIALS = 4
    LIMIT = 5
    UNSUPPORTED = 6
    CONFLICTS = 7
    CHECK_FAILED = 8
    EDIT_DENIED = 9
    INTERRUPTED = 130


# Click keeps the line breaks of a paragraph that starts with \b.
EXIT_CODES_HELP = """\b
Exit codes:
  0    The command succeeded.
  1    A turn or a request failed.
  2    An option or the input is wrong.
  3    No server could be reached or started.
  4    The server refused the credentials.
  5    A limit on steps, cost or time was reached.
  6    The server cannot do this, or git is not installed.
  7    Files were left as they are because of conflicts.
  8    The check of --until still failed after the last attempt.
  9    An edit was denied, and the run changed no file.
  130  The command was interrupted."""


class EditDeniedError(errors.OpenCorvusError):
    """A run ended without changing a file, after one of its edits was denied."""

    code = "edit_denied"


_CODES: tuple[tuple[Any, Code], ...] = (
    (KeyboardInterrupt, Code.INTERRUPTED),
    (errors.NetworkError | errors.ServerStartError, Code.NO_SERVER),
    (errors.AuthenticationError | errors.ForbiddenError, Code.CREDENTIALS),
    (errors.LimitExceededError | errors.TurnTimeoutError | errors.WaitTimeoutError, Code.LIMIT),
    (errors.UnsupportedError | errors.GitNotFoundError, Code.UNSUPPORTED),
    (errors.ChangeConflictError, Code.CONFLICTS),
    (errors.CheckFailedError, Code.CHECK_FAILED),
    (EditDeniedError, Code.EDIT_DENIED),
    (errors.OpenCorvusError, Code.FAILED),
    (ValueError | FileNotFoundError | IsADirectoryError | NotADirectoryError, Code.USAGE),
)
_HINTS = {
    Code.NO_SERVER: "Run `corvus doctor` to see what to fix.",
    Code.CREDENTIALS: "Set OPENCORVUS_SERVER_PASSWORD, and OPENCORVUS_SERVER_USERNAME if it is not the default.",
    Code.EDIT_DENIED: "To approve edits in advance, use --edit PATTERN or --yes.",
}
# The library's errors give advice for a Python program. These are the same steps for a user of the command.
_ADVICE = {
    'give the client approvals="allow"': "use --yes",
    "pass the error's paths as skip=": "name each conflicting file with --skip",
    "under client.opencode": 'with names that start with "opencode."',
}

EXPECTED_ERRORS = (errors.OpenCorvusError, ValueError, OSError, KeyboardInterrupt)


def code_of(error: BaseException) -> Code:
    return next((code for kind, code in _CODES if isinstance(error, kind)), Code.FAILED)


def message_of(error: BaseException) -> str:
    if isinstance(error, KeyboardInterrupt):
        return "the command was interrupted"
    if isinstance(error, OSError) and error.filename:
        return f"cannot use {error.filename}: {error.strerror}"
    message = str(error)
    for in_python, in_command in _ADVICE.items():
        message = message.replace(in_python, in_command)
    return message


class ErrorReportingGroup(TyperGroup):
    """The top-level group, which reports the errors of every command."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # The reader closed the pipe, and Typer exits silently in that case.
        except EXPECTED_ERRORS as error:
            code = code_of(error)
            terminal.error(message_of(error), _HINTS.get(code, ""))
            raise typer.Exit(code) from None
