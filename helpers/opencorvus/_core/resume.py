"""How far a stream has got, and how it goes on from there on a new connection."""

from __future__ import annotations

from typing import Any

from opencorvus_api.runtime import Call


class Position:
    """The place in a stream that has no cursor of its own.

    Attributes:
        resumes: Whether a new connection goes on without loss, even where the server sends no event ids.
        lost: Events were missed just before the latest one.
        finished: The latest event was the stream's last.
        stale: The connection must be replaced now, though nothing is lost.
    """

    resumes = lost = finished = stale = False

    def __init__(self, call: Call[Any]) -> None:
        self.query = dict(call.query)

    def reconnecting(self) -> None:
        """Make `query` that of the next connection."""

    def admit(self, event: dict[str, Any]) -> bool:
        """Take note of an event. False means that the subscriber has had it before."""
        return True


class _Action(Position):
    """A POST stream, which ends with its outcome."""

    def admit(self, event: dict[str, Any]) -> bool:
        self.finished = event.get("type") in ("done", "error")
        return True


def _number(value: object) -> int:
    return int(value) if isinstance(value, int | float) else 0


class _TaskLog(Position):
    """`task.events`: stored events count `sequence`, and live ones `live_sequence` within a `live_epoch`."""

    resumes = True

    def __init__(self, call: Call[Any]) -> None:
        super().__init__(call)
        self._stored = _number(self.query.get("after"))
        self._live = _number(self.query.get("after_live"))
        self._epoch = self.query.get("after_live_epoch")
        self._expired = self._filtered = False
        # With both of the caller's cursors, the first connection is itself a resumption.
        self._heard_live = self._replaying = bool(self._stored and self._live)

    def reconnecting(self) -> None:
        self.query["after"] = self._stored
        self.query["after_live"] = None if self._expired else self._live
        self.query["after_live_epoch"] = self._epoch
        self._replaying, self._filtered = True, False

    def admit(self, event: dict[str, Any]) -> bool:
        kind = event.get("type")
        if live := _number(event.get("live_sequence")):
            if live <= self._live and event.get("live_epoch") == self._epoch:
                return False
            self._live, self._epoch = live, event.get("live_epoch")
            self._heard_live, self._expired, self.resumes = True, False, True
        if stored := _number(event.get("sequence")):
            if stored <= self._stored:
                return False
            self._stored = stored

        if kind == "task.connected":
            self._replaying = False
        elif kind == "task.live_replay_expired":
            self._live, self._epoch, self._expired, self.resumes = 0, None, True, False
        elif kind in ("task.completed", "task.failed", "task.cancelled") and self._heard_live:
            # The server drops its live events here, and counts from 1 again.
            self.lost = self._replaying
            self._live, self._heard_live, self._filtered = 0, False, True
        elif kind == "task.execution.reopened":
            # An open connection keeps the old count, and would hold back the new execution's first live events.
            self.stale = self._filtered
        return True


class _Terminal(Position):
    """`pty.output`: the retained output, a `cursor` event, then live output. The cursor counts UTF-16 units."""

    def __init__(self, call: Call[Any]) -> None:
        super().__init__(call)
        self._cursor = _number(self.query.get("cursor"))
        self._exact = self._cursor > 0
        self.resumes = self._cursor >= 0  # -1 means "from now", wherever that is
        self._half = b""

    def reconnecting(self) -> None:
        self.query["cursor"] = self._cursor
        self._exact, self._half = self._exact or self._cursor > 0, b""

    def admit(self, event: dict[str, Any]) -> bool:
        kind, data = event.get("type"), event.get("data")
        if kind == "data" and isinstance(data, str):
            # The server cuts retained output into pieces by units, and so can cut a character in two.
            units = self._half + data.encode("utf-16-le", "surrogatepass")
            units, self._half = (units[:-2], units[-2:]) if "\ud800" <= data[-1:] <= "\udbff" else (units, b"")
            event["data"] = units.decode("utf-16-le", "replace")
            if self._cursor >= 0:
                self._cursor += len(units) // 2
        elif kind == "cursor":
            cursor = _number(event.get("cursor"))
            self.lost = self._exact and cursor > self._cursor  # the server no longer had all that was missed
            self._cursor, self._exact, self.resumes = cursor, True, True
        self.finished = kind == "exit"
        return True


def position_of(call: Call[Any]) -> Position | None:
    """What follows this stream's events, or None if nothing needs to."""
    if call.operation.method != "GET":
        return _Action(call)
    if call.operation.resume is None:
        return None
    return {"sequence": _TaskLog, "cursor": _Terminal}[call.operation.resume](call)
