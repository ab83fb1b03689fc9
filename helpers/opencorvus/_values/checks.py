"""The checks of a run with `until=`, and the record in which a server stores them."""

from __future__ import annotations

from attrs import asdict, field, frozen

from ..errors import UnsupportedError
from .plain import Plain
from .wire import Json

RECORD = "opencorvus_sdk_checks"  # the name of the record in a prompt's metadata
_VERSION = 1

FEEDBACK_START = "The user's check of your work has failed."
"""The start of the message that gives the agent a failed check. A stored turn's attempts are told apart by it."""


@frozen
class Check(Plain):
    """One run of the check that `until=` named.

    Attributes:
        command: The shell line, or None if the check was a function.
        exit_code: The line's exit code. For a function it is 0 if the check passed, and 1 if it did not.
        output: The end of the line's output, or of the function's feedback.
        duration: How long the check took, in seconds.
        started: When it began, in seconds since the epoch.
        after_step: How many replies the thread's own agent had given in this turn when the check ran.
    """

    command: str | None
    exit_code: int
    output: str
    duration: float = field(eq=False)
    started: float = field(eq=False, repr=False)
    after_step: int = field(repr=False)

    @property
    def passed(self) -> bool:
        return self.exit_code == 0

    def to_dict(self) -> Json:
        """Its attributes as plain JSON values, including `passed`."""
        return super().to_dict() | {"passed": self.passed}


@frozen
class CheckRecord:
    """Says that a turn succeeds only with a passed check, and lists the checks that have run."""

    max_attempts: int
    checks: tuple[Check, ...] = ()

    @property
    def failures(self) -> int:
        return sum(not check.passed for check in self.checks)

    def to_json(self) -> Json:
        return {"version": _VERSION, "max_attempts": self.max_attempts, "checks": list(map(asdict, self.checks))}

    @classmethod
    def from_json(cls, stored: Json) -> CheckRecord:
        if stored.get("version") != _VERSION:
            raise UnsupportedError("cannot read the checks of this turn, because a newer SDK ran them: upgrade the SDK")
        return cls(stored["max_attempts"], tuple(Check(**each) for each in stored["checks"]))
