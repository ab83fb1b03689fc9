"""The buffer between a run and its reader."""

from opencorvus.runs import ReasoningDelta, TextDelta
from opencorvus.runs._event_buffer import CAPACITY, EventBuffer


def test_a_reader_that_falls_behind_loses_no_text_and_is_told_how_much_else():
    feed, count = EventBuffer(), 3 * CAPACITY
    for number in range(count):
        feed.put(TextDelta(f"{number} ", {}))
        feed.put(ReasoningDelta("hm", {}))
        assert len(feed) <= CAPACITY
    events = list(iter(feed.take, None))
    assert "".join(event.text for event in events if event.type == "text") == "".join(f"{n} " for n in range(count))
    (dropped,) = (event for event in events if event.type == "dropped")
    assert dropped.count + sum(event.type == "reasoning" for event in events) == count
