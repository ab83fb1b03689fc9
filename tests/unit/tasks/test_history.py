import itertools

from opencorvus.tasks._event_log import History
from opencorvus.types import TaskEvent

_ids = itertools.count()


def event(type, sequence=0, at=0, **payload):
    envelope = {"event_id": f"pev_{next(_ids)}", "task_id": "tsk_1", "orderKey": "", "summary": "", "emittedAt": at}
    return TaskEvent.from_dict(envelope | {"type": type, "sequence": sequence, "timestamp": at, "payload": payload})


def history_of(*events, capacity=100):
    history = History(capacity)
    for each in (event("task.execution.opened", 1, execution_epoch=1), *events):
        history.add(each)
    return history


def types(history, place=0):
    found = []
    while step := history.read(place):
        place = step[0]
        found.append(step[1].type)
    return found[1:]


def test_a_slow_reader_loses_only_live_events_and_is_told():
    live = [event(f"live.{number}") for number in range(6)]
    history = history_of(*live[:2], event("stored", 2), *live[2:], event("task.heartbeat"), capacity=3)
    assert types(history) == ["stream.gap", "stored", "stream.gap", "live.3", "live.4", "live.5"]


def test_live_events_that_a_new_connection_repeats_come_once():
    early, late = event("early", at=5), event("late", at=20)
    history = history_of(event("task.execution.reopened", 2, at=10, execution_epoch=2), early, late, late)
    assert types(history) == ["task.execution.reopened", "late"]


def test_an_earlier_executions_end_does_not_end_this_one():
    history = history_of(
        event("task.failed", 2, execution_epoch=1),
        event("task.execution.reopened", 3, execution_epoch=2),
        event("task.cancelled", 4, execution_epoch=1),
    )
    assert [execution.status for execution in history.executions] == ["failed", "active"]
    assert [history.place_after(sequence) for sequence in (0, 2, 99)] == [0, 2, 4]
