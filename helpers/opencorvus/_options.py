"""The public options. They add the options for agents to those of a connection and of a server process."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import attrs

from ._core import checks
from ._core.settings import AccessOptions, ConnectionOptions, HttpOptions, TransportOptions
from ._server.options import Approvals, ProcessOptions, ProgramOptions

if TYPE_CHECKING:
    from opentelemetry.trace import TracerProvider

    from ._policy.confinement import Confinement
    from ._policy.policy import Policy
    from ._values.approvals import ApprovalHandler, QuestionHandler
    from ._values.hooks import AfterTool, BeforeTool


class CommonOptions(HttpOptions, total=False):
    """Options of every client, however it is made."""

    policy: Policy | None
    """The default `Policy`: what an agent may do without asking, and what it may not see."""
    on_approval: ApprovalHandler | None
    """The default handler of permission requests. It returns True, False or a `Deny`."""
    on_question: QuestionHandler | None
    """The default handler of the agent's questions. It returns one answer for each."""
    track_changes: bool
    """Record the project's files around each turn, for `thread.changes()` and `rollback()`.

    By default the files are recorded where that is possible. With True, a run is refused on a server with its own disk.
    """
    before_tool: BeforeTool | None
    """The default hook that sees each tool call before it runs. It returns None, a `Deny`, or the new input."""
    after_tool: AfterTool | None
    """The default hook that sees each tool's output before the model does. It returns None, or the new output."""
    stall_timeout: float | None
    """Seconds without a byte from the model until a run is aborted. The default is 600, and `math.inf` is no limit."""
    tracer_provider: TracerProvider | None
    """OpenTelemetry's provider, which gets spans for each run, model call and tool call. It needs the extra `otel`."""
    tool_url: str | None
    """Where a server on another machine reaches this process's Python tools."""
    tool_bind: tuple[str, int] | None
    """The local host and port on which the Python tools listen."""


class CopyOptions(CommonOptions, AccessOptions, total=False):
    """What `with_options` can change."""


class SharedOptions(TransportOptions, total=False):
    """What a client shares with its `with_options` copies."""

    max_concurrent_runs: int | None
    """How many runs work at once, 1,000 by default. Others wait. One that waits for your own code is not counted."""


class ClientOptions(CopyOptions, SharedOptions, ConnectionOptions, total=False):
    """The options of `OpenCorvus` and `AsyncOpenCorvus`."""

    approvals: Approvals | None
    """With "allow", agents may work on a server that never asks. By default a run makes it ask, or is refused."""


class LocalOptions(ProgramOptions, total=False):
    """Options of the shared local server. None means the default."""

    trust_project: bool | None
    """Whether a project's own settings may run code, read outside the project or redirect a provider.

    Left out, harmless settings hold, and a project with any other is refused. With True, they all hold. With False,
    which takes an embedded server, they are all ignored, and only `AGENTS.md` is kept.
    """


class ServerOptions(LocalOptions, ProcessOptions, total=False):
    """Options of an embedded server: those of `LocalOptions`, and these."""

    confine: bool | Confinement | None
    """Have the operating system keep the agent inside the project, and away from keys and the network.

    It needs Linux and bubblewrap, and implies `trust_project=False`. A `Confinement` changes the limits.
    """


@attrs.frozen(kw_only=True)
class AgentOptions:
    """The client's options that concern agents, checked. `ClientOptions` describes each of them."""

    policy: Policy | None = None
    on_approval: ApprovalHandler | None = None
    on_question: QuestionHandler | None = None
    before_tool: BeforeTool | None = None
    after_tool: AfterTool | None = None
    track_changes: bool = True
    must_track_changes: bool = False  # whether the user passed `track_changes=True`
    stall_timeout: float | None = None
    tracer_provider: TracerProvider | None = None
    tool_url: str | None = None
    tool_bind: tuple[str, int] | None = None
    max_concurrent_runs: int | None = None
    approvals: Approvals | None = None

    def __attrs_post_init__(self) -> None:
        for name in ("on_approval", "on_question", "before_tool", "after_tool"):
            checks.function(name, getattr(self, name))
        if self.policy is not None:
            from ._policy import policy  # A client without a policy does not load this module.

            checks.instance("policy", self.policy, policy.Policy, "a Policy")
        if self.approvals is not None:
            checks.choice("approvals", self.approvals, ("ask", "allow"))
        checks.instance("track_changes", self.track_changes, bool, "True or False")
        if (provider := self.tracer_provider) is not None and not hasattr(provider, "get_tracer"):
            raise TypeError(f"tracer_provider must be an OpenTelemetry TracerProvider, not {type(provider).__name__}")
        if self.stall_timeout is not None:
            checks.number("stall_timeout", self.stall_timeout)
        if self.max_concurrent_runs is not None:
            checks.number("max_concurrent_runs", self.max_concurrent_runs, whole=True)


def agent_fields(options: Mapping[str, Any]) -> dict[str, Any]:
    """Return the fields of `AgentOptions` that these options set."""
    return {**options, **({"must_track_changes": options["track_changes"]} if "track_changes" in options else {})}


def split_options(options: Mapping[str, Any], names: frozenset[str]) -> tuple[Any, Any]:
    """Return the options that are in `names`, and then all the others."""
    return (
        {name: value for name, value in options.items() if name in names},
        {name: value for name, value in options.items() if name not in names},
    )
