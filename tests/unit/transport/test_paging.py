"""Each way that the contract describes a cursor. The live tests walk every real list."""

import operator
from itertools import islice

import pytest

from opencorvus import InternalServerError, OpenCorvus, ProtocolViolationError, types
from opencorvus_api.operations import OPERATIONS
from tests.support.loopback import reply
from tests.unit.transport.samples import session, task_event

PAGED = """
coding.chat.sessions.list coding.work.sessions.list expert_squad.diagnostics expert_squad.evolution_history
expert_squad.inspect expert_squad.market expert_squad.search global_.composer_expert_squads mailbox.list mission.list
session.conversation.history session.list_global task.conversation.events task.conversation.history task.global_.list
work_ledger.list work_ledger.list_archived
"""


def chats(*ids, after=None):
    cursor = {"nextCursor": {"updated": 1_700_000_000_000, "sessionID": after}} if after else {}
    return reply({"sessions": [session(id) for id in ids], **cursor})


def mission(number):
    facts = {
        "boardLane": "backlog",
        "created": 1,
        "directory": "/repo",
        "interruptible": False,
        "title": "",
        "tasks": [],
    }
    facts |= {"pendingInteractions": 0, "productPillar": "code", "taskStats": {"inactive": 0, "running": 0, "total": 0}}
    return {"missionID": f"m{number}", "sessionID": f"ses_{number}", "updated": number, **facts}


def task_events(*sequences, cursor, complete=False):
    replay = {"complete": complete, "cursor": cursor, "latestSequence": 9, "limit": 2}
    return reply({"events": [task_event("task.updated", each) for each in sequences], "eventReplay": replay})


def history(timestamp, *, more, **rest):
    view = {"messages": [], "sessions": [], "topLevelSessionIDs": []}
    place = {"hasMore": more, "limit": 1, "oldestOrderKey": timestamp and f"k{timestamp}", "oldestTimestamp": timestamp}
    return reply({"events": [], "transcript": [], "view": view, "history": place | rest})


def queries(peer):
    return [{name: value for name, value in each.query.items() if name != "directory"} for each in peer.requests]


def test_these_are_the_paged_lists():
    with OpenCorvus() as client:
        paged = {name for name in OPERATIONS.values() if hasattr(operator.attrgetter(name)(client), "iter")}
    assert paged == set(PAGED.split())


def test_pages_are_fetched_as_they_are_needed(client, peer):
    peer.script(chats("a", "b", after="b"), chats(after="x"), chats("c"))
    items = client.coding.chat.sessions.list.iter(limit=2, search="demo")
    assert not peer.requests
    assert [(type(item), item.id) for item in islice(items, 2)] == [(types.Session, "a"), (types.Session, "b")]
    assert len(peer.requests) == 1
    assert [item.id for item in items] == ["c"]
    given = {"limit": "2", "search": "demo"}
    assert queries(peer) == [
        given,
        *({**given, "cursorUpdated": "1700000000000", "cursorSessionID": id} for id in "bx"),
    ]
    assert {request.query["directory"] for request in peer.requests} == {"/repo"}


def test_the_plain_call_returns_one_page(client, peer):
    peer.script(chats("a", after="a"))
    assert client.coding.chat.sessions.list().next_cursor.session_id == "a" and len(peer.requests) == 1


def test_a_cursor_in_headers(client, peer):
    project = {"id": "prj_1", "worktree": "/repo"}
    headers = {"X-Next-Cursor-Updated": 5, "X-Next-Cursor-Session-ID": "a"}
    peer.script(reply([session("a", project=project)], 200, headers), reply([session("b", project=project)]))
    assert [item.id for item in client.session.list_global.iter()] == ["a", "b"]
    assert queries(peer) == [{}, {"cursorUpdated": "5", "cursorSessionID": "a"}]


@pytest.mark.parametrize(("limit", "sizes"), [(None, [100, 99]), (2, [2, 2, 0]), (2, [1]), (500, [100, 3])])
def test_a_cursor_in_the_last_row_ends_on_a_short_page(client, peer, limit, sizes):
    numbers = iter(range(1000))
    peer.script(*(reply([mission(each) for each in islice(numbers, size)]) for size in sizes))
    assert [item.updated for item in client.mission.list.iter(limit=limit)] == list(range(sum(sizes)))
    lasts = [None, *(f"ses_{sum(sizes[:index]) - 1}" for index in range(1, len(sizes)))]
    assert [query.get("cursorSessionID") for query in queries(peer)] == lasts


def test_a_flag_ends_the_list(client, peer):
    peer.script(task_events(1, 2, cursor=2), task_events(3, cursor=3, complete=True))
    assert [event.sequence for event in client.task.conversation.events.iter("tsk_1")] == [1, 2, 3]
    assert queries(peer) == [{}, {"after": "2"}]


def test_a_part_of_the_cursor_that_is_gone_is_not_sent_again(client, peer):
    peer.script(history(8, more=True, oldestMessageID="msg_8"), history(7, more=True), history(6, more=False))
    assert list(client.session.conversation.history.iter("ses_1", before=9, before_order_key="k9")) == []
    assert queries(peer)[1:] == [
        {"before": "8", "before_order_key": "k8", "before_id": "msg_8"},
        {"before": "7", "before_order_key": "k7"},
    ]


@pytest.mark.parametrize("cursors", ["aa", "aba"])
def test_a_cursor_that_repeats_is_an_error(client, peer, cursors):
    peer.script(*(chats(id, after=id) for id in cursors))
    seen = []
    with pytest.raises(ProtocolViolationError, match="repeated the cursor"):
        seen.extend(item.id for item in client.coding.chat.sessions.list.iter())
    assert seen == list(cursors[:-1]) and len(peer.requests) == len(cursors)


def test_more_without_a_cursor_is_an_error(client, peer):
    peer.script(history(None, more=True))
    with pytest.raises(ProtocolViolationError, match="gave no cursor"):
        list(client.session.conversation.history.iter("ses_1", before=9, before_order_key="k9"))


def test_a_page_is_retried_and_a_failure_is_no_end(client, peer):
    peer.script(chats("a", after="a"), reply(status=503), chats("b", after="b"), reply(status=500))
    seen = []
    with pytest.raises(InternalServerError):
        seen.extend(item.id for item in client.coding.chat.sessions.list.iter())
    assert seen == ["a", "b"]
