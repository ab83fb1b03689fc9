"""Every error that the SDK raises. Each has a stable `code`, and survives pickling.

OpenCorvusError
  APIStatusError
    BadRequestError > RequestValidationError
    AuthenticationError
    ForbiddenError
    NotFoundError > ThreadNotFoundError
    ConflictError
    RateLimitError
    InternalServerError
    ServiceUnavailableError
    GatewayTimeoutError
  NetworkError > RequestTimeoutError
  ProtocolViolationError
  UnsupportedError
  ServerStartError
  StoredDataError
  GitNotFoundError
  TurnError
    TurnFailedError
    TurnCancelledError
    TurnDetachedError
    TurnTimeoutError
    LimitExceededError
    OutputValidationError
    CheckFailedError
  TurnInProgressError
  IdempotencyError
  RunEndedError
  WaitTimeoutError
  DirtyTreeError
  ChangeConflictError
  SetupError
  SquadValidationError
"""

from __future__ import annotations

import os
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from opencorvus_api.runtime import StatusError


def _plain(value: Any) -> Any:
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, list):
        return [item._asdict() if isinstance(item, Diagnostic) else item for item in value]
    return value


class OpenCorvusError(Exception):
    """The base of every error."""

    code = "error"

    def to_dict(self) -> dict[str, Any]:
        """Its `type`, `code`, `message` and own attributes, as plain JSON values. A reply's `body` is left out."""
        facts = {name: _plain(value) for name, value in vars(self).items() if name != "body" and name[0] != "_"}
        return facts | {"type": type(self).__name__, "code": self.code, "message": str(self)}

    def __reduce__(self) -> tuple[Any, ...]:
        # Unpickling must not call __init__, whose arguments differ from class to class.
        return type(self).__new__, (type(self), *self.args), self.__dict__


class APIStatusError(OpenCorvusError, StatusError):
    """The server answered with an error status.

    Attributes:
        name: The server's own name for the error, if it gave one.
        message: The server's reason. `str(error)` adds the operation, the status and the request id.
        body: The reply, as JSON where it was JSON and otherwise as text.
        timestamp: When the reply came, in seconds since the epoch.
    """

    code = "api_status"

    def __init__(
        self,
        text: str,
        *,
        status_code: int,
        name: str | None = None,
        message: str = "",
        body: Any = None,
        request_id: str | None = None,
    ) -> None:
        super().__init__(text)
        self.status_code = status_code
        self.name = name
        self.message = message or text
        self.body = body
        self.request_id = request_id
        self.timestamp = time.time()


class BadRequestError(APIStatusError):
    """Status 400."""

    code = "bad_request"


class RequestValidationError(BadRequestError):
    """The server refused particular fields. `issues` has a dict for each, with `path` and `message`."""

    code = "request_validation"
    issues: Sequence[dict[str, Any]] = ()


class AuthenticationError(APIStatusError):
    """Status 401, or a token that could not be fetched."""

    code = "authentication"


class ForbiddenError(APIStatusError):
    """Status 403."""

    code = "forbidden"


class NotFoundError(APIStatusError):
    """Status 404."""

    code = "not_found"


class ThreadNotFoundError(NotFoundError):
    """The project has no such thread."""

    code = "thread_not_found"


class ConflictError(APIStatusError):
    """Status 409."""

    code = "conflict"


class RateLimitError(APIStatusError):
    """Status 429. `retry_after` is the wait that the server asked for, in seconds."""

    code = "rate_limit"
    retry_after: float | None = None


class InternalServerError(APIStatusError):
    """Status 500, or a 5xx status with no class of its own."""

    code = "internal_server"


class ServiceUnavailableError(APIStatusError):
    """Status 503."""

    code = "service_unavailable"


class GatewayTimeoutError(APIStatusError):
    """Status 504."""

    code = "gateway_timeout"


class NetworkError(OpenCorvusError):
    """The server could not be reached, or the connection broke."""

    code = "network"


class RequestTimeoutError(NetworkError):
    """The server did not answer in time."""

    code = "request_timeout"


class ProtocolViolationError(OpenCorvusError):
    """The server's reply breaks the contract. `body` holds what it sent."""

    code = "protocol_violation"

    def __init__(self, text: str, *, body: Any = None) -> None:
        super().__init__(text)
        self.body = body


class UnsupportedError(OpenCorvusError):
    """This server cannot do what was asked."""

    code = "unsupported"


class ServerStartError(OpenCorvusError):
    """A server process did not come up. `output` holds its last lines."""

    code = "server_start"

    def __init__(self, text: str, *, output: str = "") -> None:
        super().__init__(text)
        self.output = output


class StoredDataError(OpenCorvusError):
    """A local file that the SDK keeps is damaged, or was written by a newer version of the SDK."""

    code = "stored_data"


class GitNotFoundError(OpenCorvusError):
    """The operation needs the `git` program, which is not on the PATH."""

    code = "git_not_found"


class TurnError(OpenCorvusError):
    """A run ended without its answer. `result` is the `RunResult` of the work so far, or None."""

    code = "turn"

    def __init__(self, text: str, *, result: Any = None) -> None:
        super().__init__(text)
        self.result = result


class TurnFailedError(TurnError):
    """The model or the server failed."""

    code = "turn_failed"


class TurnCancelledError(TurnError):
    """The turn was interrupted."""

    code = "turn_cancelled"


class TurnDetachedError(TurnError):
    """The run was detached. Its turn goes on at the server, and `thread.attach()` follows it again."""

    code = "turn_detached"


class TurnTimeoutError(TurnError):
    """The run's `timeout` passed, and the turn was aborted."""

    code = "turn_timeout"


class LimitExceededError(TurnError):
    """A step limit or a budget was reached."""

    code = "limit_exceeded"


class OutputValidationError(TurnError):
    """The turn gave no valid value of the `output` type."""

    code = "output_validation"


class CheckFailedError(TurnError):
    """The run has `until=`, and its check has not passed. `result.checks` lists the checks that ran."""

    code = "check_failed"


class TurnInProgressError(OpenCorvusError):
    """The thread is busy with another turn."""

    code = "turn_in_progress"


class RunEndedError(OpenCorvusError):
    """The run has ended or is being stopped, so it takes no message."""

    code = "run_ended"


class IdempotencyError(OpenCorvusError, ValueError):
    """The thread has this `idempotency_key` on another prompt."""

    code = "idempotency"


class WaitTimeoutError(OpenCorvusError):
    """A wait reached its deadline. The work goes on."""

    code = "wait_timeout"


class DirtyTreeError(OpenCorvusError):
    """A task would commit the uncommitted changes in `paths`."""

    code = "dirty_tree"

    def __init__(self, text: str, *, paths: Sequence[str] = ()) -> None:
        super().__init__(text)
        self.paths = list(paths)


class SetupError(OpenCorvusError):
    """A worktree's `setup` line failed. It has the line's `output` and `exit_code`, which is None after a timeout."""

    code = "setup_failed"

    def __init__(self, text: str, *, exit_code: int | None = None, output: str = "") -> None:
        super().__init__(text)
        self.exit_code = exit_code
        self.output = output


class ChangeConflictError(OpenCorvusError):
    """A rollback or a worktree's changes cannot be written safely to `paths`. No file was changed.

    For a worktree, `backup` is the folder in which its unapplied changes are kept.
    """

    code = "change_conflict"

    def __init__(self, text: str, *, paths: Sequence[str] = (), backup: os.PathLike[str] | None = None) -> None:
        super().__init__(text)
        self.paths = list(paths)
        self.backup = backup and os.fspath(backup)


class Diagnostic(NamedTuple):
    """One fault in a squad: where it is, and what is wrong with its remedy."""

    path: str
    message: str

    def __str__(self) -> str:
        return f"{self.path}: {self.message}"


class SquadValidationError(OpenCorvusError):
    """An Expert Squad breaks the format's rules. `diagnostics` lists each fault."""

    code = "squad_validation"

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__("\n".join(map(str, diagnostics)))
        self.diagnostics = list(diagnostics)
