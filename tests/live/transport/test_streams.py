from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile

import pytest

from opencorvus import NetworkError, NotFoundError, Unknown
from opencorvus.testing import Sandbox, say, stall
from tests.support.relay import Relay
from tests.support.tasks import complete, completing_tasks, is_orchestrator

corvus = pytest.mark.only("opencorvus")
TEXT = ("a\u2028b", " 语🙂", "\r\n\ndata: c")
PATIENT = {"retry_delay": 0.05, "max_retry_delay": 0.2, "max_retries": None}


def until(events, condition):
    """The events up to and with the first that meets the condition."""
    taken = []
    for event in events:
        taken.append(event)
        if condition(event):
            return taken
    pytest.fail("the stream ended")


def subscribe(client, line, **options):
    return (client.opencode if line == "opencode2" else client).event.subscribe(**options)


def of_type(*types):
    return lambda event: event.type in types


@pytest.mark.only("opencode1", "opencorvus")  # See test_opencode_operations.py for the routes of OpenCode 2.
def test_a_turns_text_arrives_typed_and_exact(connect, model):
    model.script(say(*TEXT))
    client = connect()
    session = client.session.create(kind="assistant", title="Demo")
    with client.event.subscribe() as events, client.global_.event() as everything:
        assert next(events).type == next(everything).payload.type == "server.connected"
        client.session.prompt(session.id, parts=[{"type": "text", "text": "hi"}])
        for stream in (events, (event.payload for event in everything if not isinstance(event, Unknown))):
            text = ""
            while len(text) < len("".join(TEXT)):
                event = next(stream)
                text += event.properties.delta if event.type == "message.part.delta" else ""
            assert text == "".join(TEXT)


@pytest.mark.quick
def test_a_cut_stream_tells_of_the_gap_and_goes_on(connect, client, relay, line):
    with subscribe(connect(base_url=relay.url), line, **PATIENT) as events:
        until(events, of_type("server.connected"))
        relay.cut()
        until(events, of_type("stream.gap"))
        until(events, of_type("server.connected"))
        thread = client.threads.start()
        created = until(events, of_type("session.created"))[-1]
        assert (created.data.session_id if line == "opencode2" else created.properties.info.id) == thread.id


def test_a_server_that_stays_away_is_an_error(connect, relay, line):
    with subscribe(connect(base_url=relay.url), line, max_retries=2, retry_delay=0) as events:
        relay.cut(stay_down=True)
        with pytest.raises(NetworkError):
            list(events)


@corvus
def test_the_other_streams(connect, model):
    client = connect()
    session = client.session.create(kind="assistant", title="Demo")
    for stream, greeting in (
        (client.session.events(session.id), "session.connected"),
        (client.work_ledger.events(), "work-ledger.connected"),
    ):
        with stream:
            assert not isinstance(until(stream, of_type(greeting))[-1], Unknown)
    with pytest.raises(NotFoundError), client.session.events("ses_missing"):
        pass


@corvus
def test_a_post_stream_ends_by_itself(connect, model, project, relay):
    model.respond(lambda request: "Add notes")
    (project / "README.md").write_text("# Notes\n")
    events = list(connect(base_url=relay.url).vcs.commit_message.stream())
    assert [event.type for event in events][-1] == "done" and not any(isinstance(each, Unknown) for each in events)
    assert "".join(event.delta for event in events[:-1]) == events[-1].message
    assert relay.count("POST", "/stream") == 1


def counts(events):
    stored = [event.sequence for event in events if event.sequence]
    return stored, [event.live_sequence for event in events if event.live_sequence]


def has_text(text):
    return lambda event: event.type == "message.part.delta" and text in event.payload["delta"]


@corvus
def test_task_events_resume_with_nothing_lost_or_repeated(connect, client, model, relay):
    start, first, second = stall(), stall(), stall()
    model.script([start, say("one "), first, say("two ", "three "), second, complete()], when=is_orchestrator)
    task = client.tasks.start("Count")
    with (
        ThreadPoolExecutor() as pool,
        client.task.events(task.id) as steady,
        connect(base_url=relay.url).task.events(task.id, **PATIENT) as shaky,
    ):
        ended = pool.submit(task.wait, timeout=240)
        seen = until(shaky, of_type("task.connected"))
        start.release()
        seen += until(shaky, has_text("one"))
        relay.cut(stay_down=True)
        first.release()
        until(steady, has_text("three"))
        relay.mend()
        seen += until(shaky, has_text("three"))
        relay.cut()
        seen += until(shaky, of_type("task.connected"))
        second.release()
        seen += until(shaky, of_type("task.completed"))
        assert ended.result().status == "completed"

    assert "stream.gap" not in [event.type for event in seen] and relay.count("GET", "/events") >= 2
    stored, live = counts(seen)
    assert stored == list(range(1, len(stored) + 1)) and live == sorted(set(live))
    deltas = [event.payload for event in seen if event.type == "message.part.delta"]
    assert "".join(each["delta"] for each in deltas if each["field"] == "text") == "one two three "


@corvus
def test_task_events_follow_a_task_that_is_reopened(connect, client, model):
    start = stall()
    model.script([start, "A long first answer, in several words.", complete()], when=is_orchestrator)
    model.respond(completing_tasks())
    task = client.tasks.start("Count")
    with connect().task.events(task.id) as events:
        seen = until(events, of_type("task.connected"))
        start.release()
        task.wait(timeout=240)
        seen += until(events, of_type("task.completed"))
        model.script([again := stall(), "Again.", complete()], when=is_orchestrator)
        task.followup("Once more")
        later = until(events, of_type("task.connected"))
        again.release()
        task.wait(timeout=240)
        later += until(events, of_type("task.completed"))
    stored, _ = counts(seen + later)
    assert stored == list(range(1, len(stored) + 1))
    assert any(map(has_text("Again"), later)) and counts(later)[1][0] < counts(seen)[1][-1]


@corvus
def test_terminal_output_resumes_at_its_cursor(build, model):
    # On Linux this server cannot keep a terminal open, and exits when the terminal's program does. It does keep
    # the first output, with a note of its own, of a program that ignores the hang-up.
    profile = {"label": "Deaf", "command": "/bin/sh", "args": ["-c", "trap '' HUP; echo é🙂; exec sleep 300"]}
    config = {"terminal": {"default_profile_id": "deaf", "profiles": {"deaf": profile}}}
    with Sandbox(model, kind="opencorvus", config=config) as sandbox, Relay(sandbox.server.url) as relay:
        client = build(relay.url, password=sandbox.server.password, directory=sandbox.project(), timeout=120)
        terminal = client.pty.create(profile_id="deaf")
        with client.pty.output(terminal.id, **PATIENT) as events:
            seen = until(events, of_type("data"))
            for _ in range(2):
                relay.cut()
                seen += until(events, of_type("cursor"))
        with client.pty.output(terminal.id) as events:
            whole = "".join(event.data for event in takewhile(of_type("data"), events))
    text = "".join(event.data for event in seen if event.type != "cursor")
    assert whole.startswith(text) and seen[-1].cursor == len(text.encode("utf-16-le")) // 2
    assert any("cursor=" in path for _, path in relay.requests)
