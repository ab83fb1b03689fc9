"""How long a run waits for each thing."""

from __future__ import annotations

from attrs import evolve, frozen

_RUNS_PER_DOUBLING = 200


@frozen
class Timing:
    """A run's waits, in seconds.

    Attributes:
        patience: For a server that gives no sign of life.
        unreadable: For a server whose events come, but whose state cannot be read.
        reconnect: For the first replies of a server that was lost. One that is starting may never answer them.
        poll: Between looks at the server, when something is amiss.
        quiet_poll: Between looks when nothing is.
        late_events: For events that trail the prompt's reply, or a reply that trails them.
        backlog: The same for a whole answer, whose events are sure to come, if late on a busy server.
        dropped: For which a thread is at rest before its unfinished turn counts as dropped.
        never_started: The same, while the server has yet to answer the prompt's request.
        tool_input: For the input of a call whose approval is asked for.
        approval_list: For a server that cannot list its approvals, when one may have been missed.
        stop_grace: For the server to confirm a stop.
    """

    patience: float = 30.0
    unreadable: float = 120.0
    reconnect: float = 3.0
    poll: float = 0.5
    quiet_poll: float = 15.0
    late_events: float = 1.0
    backlog: float = 10.0
    dropped: float = 5.0
    never_started: float = 120.0
    tool_input: float = 10.0
    approval_list: float = 60.0
    stop_grace: float = 15.0

    def among(self, runs: int) -> Timing:
        """The waits for a server that has so many runs to work on, and is slower to answer."""
        factor = 1 + runs / _RUNS_PER_DOUBLING
        return evolve(
            self, patience=self.patience * factor, unreadable=self.unreadable * factor, dropped=self.dropped * factor
        )
