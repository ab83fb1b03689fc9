"""Controls the SDK's ids, waits and sizes. Of all live tests and their helpers, only this file imports private code."""

import threading
import time
from types import SimpleNamespace

from attrs import evolve

from opencorvus._core.sources import SOURCES
from opencorvus.runs import _stall


def set_timing(monkeypatch, **waits):
    """Change some waits, in seconds. A run keeps the waits that it started with."""
    monkeypatch.setattr(SOURCES, "timing", evolve(SOURCES.timing, **waits))


def control_stall_clock(monkeypatch):
    """Return a function that moves the clock of `stall_timeout` forward, and waits until the run has seen that."""
    set_timing(monkeypatch, poll=0.1, quiet_poll=0.1)
    skipped, was_read = [], threading.Event()

    def monotonic():
        was_read.set()
        return time.monotonic() + sum(skipped)

    def wait_for_run():
        for _ in range(2):  # The second reading shows that the run has acted on the first.
            was_read.clear()
            assert was_read.wait(60), "the run has stopped reading its clock"

    def skip(seconds):
        wait_for_run()
        skipped.append(seconds)
        wait_for_run()

    monkeypatch.setattr(_stall, "time", SimpleNamespace(monotonic=monotonic, time=time.time))
    return skip


def set_sources(monkeypatch, **values):
    """Replace attributes of the SDK's `Sources`."""
    for name, value in values.items():
        monkeypatch.setattr(SOURCES, name, value)


def fix_id(monkeypatch, kind, value):
    """Make every id of one kind have this value."""
    set_sources(monkeypatch, make_id=lambda asked, proposed: value if asked == kind else proposed)


def before_next_id(monkeypatch, kind, action):
    """Call `action` once, just before the SDK makes its next id of one kind."""
    make_id, actions = SOURCES.make_id, [action]

    def act_first(asked, proposed):
        if asked == kind and actions:
            actions.pop()()
        return make_id(asked, proposed)

    set_sources(monkeypatch, make_id=act_first)
