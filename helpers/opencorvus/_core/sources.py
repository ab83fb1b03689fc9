"""The one source of the ids, waits and sizes that tests need to control.

Live tests and replays use only the public API and `SOURCES`, so any other private name can change without them.
Read an attribute of `SOURCES` when it is needed, and not at import, because a test may replace it at any time.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal

from attrs import define, evolve, frozen

IdKind = Literal["prompt", "slot", "client", "endpoint", "secret", "machine", "tool call"]

_RUNS_PER_DOUBLING = 200


@frozen
class Timing:
    """How long the SDK waits for each thing, in seconds.

    Attributes:
        patience: For a server that gives no sign of life.
        unreadable: For a server whose events come, but whose state cannot be read.
        reconnect: For the first replies of a server that was lost. One that is starting may never answer them.
        poll: Between looks at the server, when something is amiss.
        quiet_poll: Between looks when nothing is.
        late_events: For events that trail the prompt's reply, or a reply that trails them.
        backlog: The same for a whole answer, whose events are sure to come, if late on a busy server.
        dropped: For which a thread is at rest before its unfinished turn counts as dropped.
        elsewhere: The same, once the stored messages have shown that another server is running the turn.
        never_started: The same, while the server has yet to answer the prompt's request.
        tool_input: For the input of a call whose approval is asked for.
        approval_list: For a server that cannot list its approvals, when one may have been missed.
        stop_grace: For the server to confirm a stop.
        mcp_start: For the configured MCP servers to start. The server's own limit for each is usually shorter.
        tool_registration: For running turns to end, on a server that cannot take new Python tools during a turn.
        tool_heartbeat: Between signs of life in a slow tool's reply. HTTP clients and proxies drop a silent reply.
        lost_reply: For the effect of a task's request to show, when its reply was lost.
    """

    patience: float = 30.0
    unreadable: float = 120.0
    reconnect: float = 3.0
    poll: float = 0.5
    quiet_poll: float = 15.0
    late_events: float = 1.0
    backlog: float = 10.0
    dropped: float = 5.0
    elsewhere: float = 120.0
    never_started: float = 120.0
    tool_input: float = 10.0
    approval_list: float = 60.0
    stop_grace: float = 15.0
    mcp_start: float = 300.0
    tool_registration: float = 300.0
    tool_heartbeat: float = 10.0
    lost_reply: float = 10.0

    def among(self, runs: int) -> Timing:
        """The waits for a server that has so many runs to work on, and is slower to answer."""
        factor = 1 + runs / _RUNS_PER_DOUBLING
        return evolve(
            self, patience=self.patience * factor, unreadable=self.unreadable * factor, dropped=self.dropped * factor
        )


def _unchanged(kind: IdKind, proposed: str) -> str:
    return proposed


@define
class Sources:
    """The values that differ from one run of a program to the next, or that are too large for a test to reach.

    Attributes:
        make_id: Takes the kind of an id and a proposed value, and returns the value to use. The kinds are a prompt's
            id, a thread's tool slot, a client's name on the server, the tool endpoint's URL and its secret, the mark
            of this machine in a tool entry, and the id of a scripted model's tool call.
        timing: The waits.
        event_capacity: How many events a run keeps for its readers.
        history_page: How many messages the first request for a thread's history asks for.
        smallest_turn_page: The fewest messages that a request to read back one turn asks for.
        assumed_approvals: If this is set, a new client acts as if the SDK had started its server with this
            `approvals=` option. A replay needs it, because it was recorded with such a server and starts none.
    """

    make_id: Callable[[IdKind, str], str] = _unchanged
    timing: Timing = Timing()
    event_capacity: int = 10_000
    history_page: int = 16
    smallest_turn_page: int = 0
    assumed_approvals: Literal["ask", "allow"] | None = None


SOURCES = Sources()
