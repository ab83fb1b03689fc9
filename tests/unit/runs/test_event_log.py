"""The log between a run and its readers."""

import random

import pytest

from opencorvus._core.sources import SOURCES
from opencorvus.runs import ReasoningDelta, TextDelta
from opencorvus.runs._event_log import EventLog, Place


@pytest.mark.parametrize("seed", range(10))
def test_a_reader_at_any_pace_loses_no_text_and_is_told_how_much_else(monkeypatch, seed):
    monkeypatch.setattr(SOURCES, "event_capacity", 8)
    log, chance, written, read = EventLog(), random.Random(seed), [], []

    def reconnect_and_read(count):
        place = log.locate(read[-1].cursor) if read else Place()
        while count and (found := log.after(place)):
            read.append(found[0])
            place, count = found[1], count - 1

    for number in range(500):
        written.append(chance.choice([TextDelta, ReasoningDelta])(f"{number} ", {}))
        log.put(written[-1])
        assert len(log) <= 8
        if chance.random() < 0.1:
            reconnect_and_read(chance.randrange(6))
    reconnect_and_read(-1)

    def text(events):
        return "".join(event.text for event in events if event.type == "text")

    def others(events):
        return sum(event.count if event.type == "dropped" else event.type == "reasoning" for event in events)

    assert (text(read), others(read)) == (text(written), others(written))
    assert any(event.type == "dropped" for event in read)


def test_only_a_logs_own_cursors_are_placed():
    log, other = EventLog(), EventLog()
    log.put(event := TextDelta("Hello", {}))
    assert log.locate(event.cursor) == log.end
    assert log.locate(log.reset().cursor) == Place()
    assert [other.locate(event.cursor), log.locate(event.cursor + "9"), log.locate("x")] == [None] * 3
