"""What a backend finds out about the approval rules that are in force."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .._values.approvals import RequestKind


class Subject(NamedTuple):
    """The work that is about to be done. With no id, it has no session yet.

    Attributes:
        checked_prompt: The session's last prompt that was sent right after this check had passed.
        is_new: Whether the caller made the session, with no rules but the SDK's, and has yet to use it.
    """

    mode: str | None = None
    session_id: str | None = None
    task_id: str | None = None
    checked_prompt: str | None = None
    is_new: bool = False


class Gap(NamedTuple):
    """A rule that lets a tool with an effect run unasked. With no `agent`, it is the session's own."""

    kind: RequestKind
    permission: str
    pattern: str
    agent: str | None

    def __str__(self) -> str:
        scope = "" if self.pattern == "*" else f" for {self.pattern!r}"
        return f"{f'the {self.agent} agent' if self.agent else 'the session'} may use {self.permission}{scope}"


class Asking(NamedTuple):
    """Whether a server asks for approvals.

    Attributes:
        server: Whether its settings make it ask for anything.
        session: Whether the session has rules of its own that do.
        gaps: What runs unasked even so. The exceptions in the caller's own config are left out.
        exempt: Why this session or task never asks, whatever the settings say.
    """

    server: bool
    session: bool = False
    gaps: tuple[Gap, ...] = ()
    exempt: str | None = None
