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
    INTERRUPTED = 130


_CODES: tuple[tuple[Any, Code], ...] = (
    (KeyboardInterrupt, Code.INTERRUPTED),
    (errors.NetworkError | errors.ServerStartError, Code.NO_SERVER),
    (errors.AuthenticationError | errors.ForbiddenError, Code.CREDENTIALS),
    (errors.LimitExceededError | errors.TurnTimeoutError | errors.WaitTimeoutError, Code.LIMIT),
    (errors.UnsupportedError | errors.GitNotFoundError, Code.UNSUPPORTED),
    (errors.OpenCorvusError, Code.FAILED),
    (ValueError | FileNotFoundError | IsADirectoryError | NotADirectoryError, Code.USAGE),
)
_HINTS = {
    Code.NO_SERVER: "`corvus doctor` says what to fix.",
    Code.CREDENTIALS: "Set OPENCORVUS_SERVER_PASSWORD, and OPENCORVUS_SERVER_USERNAME if it is not the default.",
}

EXPECTED_ERRORS = (errors.OpenCorvusError, ValueError, OSError, KeyboardInterrupt)


def code_of(error: BaseException) -> Code:
    return next((code for kind, code in _CODES if isinstance(error, kind)), Code.FAILED)


def message_of(error: BaseException) -> str:
    if isinstance(error, KeyboardInterrupt):
        return "interrupted"
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)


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
