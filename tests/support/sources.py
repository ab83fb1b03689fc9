"""Controls the SDK's ids, waits and sizes. Of all live tests and their helpers, only this file imports private code."""

from attrs import evolve

from opencorvus._core.sources import SOURCES


def set_timing(monkeypatch, **waits):
    """Change some waits, in seconds. A run keeps the waits that it started with."""
    monkeypatch.setattr(SOURCES, "timing", evolve(SOURCES.timing, **waits))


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
