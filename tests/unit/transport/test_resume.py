"""Going on after a drop, where the server can."""

import json
from itertools import islice

from tests.support.loopback import Exchange, stream
from tests.unit.transport.samples import delta, said, task_event

CAUGHT_UP = task_event("task.connected")


def dropped(*events):
    return stream(*events, then=Exchange.drop)


def stored(sequence, type="task.updated"):
    return task_event(type, sequence)


def live(count, epoch=7):
    return task_event("message.updated", live=count, epoch=epoch)


def marks(events, count):
    """s1 for a stored event and l1 for a live one, leaving out the greetings."""
    found = (
        "gap" if event.type == "stream.gap" else f"s{event.sequence}" if event.sequence else f"l{event.live_sequence}"
        for event in events
        if event.type not in ("task.connected", "task.live_replay_expired")
    )
    return " ".join(islice(found, count))


def cursors(peer):
    return [[each.query.get(name) for name in ("after", "after_live", "after_live_epoch")] for each in peer.requests]


def test_last_event_id(client, peer):
    def with_id(id, text):
        return f"id: {id}\ndata: {json.dumps(delta(text))}\n\n".encode()

    peer.script(dropped(with_id(1, "a"), with_id(2, "b")[:-5]), dropped(), dropped(with_id("é", "b")), stream())
    assert said(islice(client.event.subscribe(), 3)) == ["a", "b", "stream.gap"]
    assert [request.headers["last-event-id"] for request in peer.requests] == [None, "1", "1", None]


def test_a_task_resumes_by_both_cursors_and_repeats_nothing(client, peer):
    peer.script(dropped(stored(1), CAUGHT_UP, live(1), stored(2)), stream(stored(2), stored(3), live(1), live(2)))
    assert marks(client.task.events("tsk_1"), 5) == "s1 l1 s2 s3 l2"
    assert cursors(peer) == [[None, None, None], ["2", "1", "7"]]


def test_a_task_keeps_the_callers_cursor(client, peer):
    peer.script(dropped(CAUGHT_UP), stream(stored(5), stored(6)))
    assert marks(client.task.events("tsk_1", after=5), 1) == "s6"
    assert cursors(peer) == [["5", None, None], ["5", "0", None]]


def test_expired_live_events_are_a_gap_and_stored_ones_go_on(client, peer):
    expired = stream(stored(2), task_event("task.live_replay_expired"), then=Exchange.end_stream)
    peer.script(dropped(stored(1), live(9)), expired, stream(stored(3), CAUGHT_UP, live(1, epoch=8)))
    assert marks(client.task.events("tsk_1"), 6) == "s1 l9 s2 gap s3 l1"
    assert cursors(peer)[2] == ["2", None, None]


def test_a_task_that_ended_meanwhile_has_lost_its_live_events(client, peer):
    peer.script(dropped(CAUGHT_UP, live(9)), stream(stored(1, "task.completed"), CAUGHT_UP))
    assert marks(client.task.events("tsk_1"), 3) == "l9 gap s1"


def test_a_reopened_task_counts_its_live_events_afresh(client, peer):
    ended = stored(1, "task.completed"), stored(2, "task.execution.reopened")
    peer.script(stream(CAUGHT_UP, live(9), *ended), stream(live(1), CAUGHT_UP))
    assert marks(client.task.events("tsk_1", max_retries=0), 4) == "l9 s1 s2 l1"
    assert cursors(peer)[1] == ["2", "0", "7"]


def test_the_callers_live_cursor_ends_with_its_execution_too(client, peer):
    ended = stored(4, "task.completed"), stored(5, "task.execution.reopened")
    peer.script(stream(*ended), stream(live(1), CAUGHT_UP))
    events = client.task.events("tsk_1", after=3, after_live=9, after_live_epoch=7, idle_timeout=20, max_retries=0)
    assert marks(events, 4) == "gap s4 s5 l1"


def data(text):
    return json.dumps({"type": "data", "data": text}).join(["data: ", "\n\n"]).encode()


def at(cursor):
    return {"type": "cursor", "cursor": cursor}


EXIT = {"type": "exit", "code": 1000, "reason": "done"}


def output(events):
    return "".join(event.data if event.type == "data" else "<gap>" * (event.type == "stream.gap") for event in events)


def test_a_terminal_resumes_by_utf16_units_and_ends_at_exit(client, peer):
    peer.script(dropped(data("ab"), at(502), data("é🙂")), dropped(data("c")), stream(data("d"), at(507), EXIT))
    assert output(client.pty.output("pty_1")) == "abé🙂cd"
    assert [request.query.get("cursor") for request in peer.requests] == [None, "505", "506"]


def test_output_that_the_server_no_longer_holds_is_a_gap(client, peer):
    peer.script(dropped(data("a"), at(1)), stream(data("z"), at(26), EXIT))
    assert output(client.pty.output("pty_1")) == "az<gap>"


def test_a_drop_before_the_first_cursor_is_a_gap_only_if_the_start_was_unknown(client, peer):
    peer.script(dropped(data("a")), stream(data("b"), at(2), EXIT), dropped(data("y")), stream(data("z"), at(26), EXIT))
    assert output(client.pty.output("pty_1")) == "ab"
    assert output(client.pty.output("pty_1")) == "yz<gap>"


def test_from_now_resumes_once_the_server_has_said_where_that_is(client, peer):
    peer.script(dropped(), dropped(at(40), data("a")), stream(at(41), EXIT))
    assert output(client.pty.output("pty_1", cursor=-1)) == "<gap>a"
    assert [request.query["cursor"] for request in peer.requests] == ["-1", "-1", "41"]


def test_a_character_that_the_server_splits_is_joined(client, peer):
    peer.script(dropped(data("a\ud83d"), data("\ude42b\ud83d")), stream(data("🙂"), at(6), EXIT))
    assert output(client.pty.output("pty_1")) == "a🙂b🙂"
    assert peer.requests[1].query["cursor"] == "4"
