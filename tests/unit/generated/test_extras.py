"""`extra_query`, `extra_body` and `extra_headers`, and the arguments and replies of later servers."""

import inspect
import json

import httpx
import pytest

from opencorvus import OpenCorvus, types
from opencorvus_api.operations import OPERATIONS
from tests.support.operations import endpoint
from tests.support.twins import clients

EXTRAS = {"extra_query": {"new": [1, 2]}, "extra_body": {"fresh": None}, "extra_headers": {"X-New": "yes"}}
FILE = {"type": "text", "content": "x"}


@pytest.fixture(params=["sync", "async"])
def answering(request):
    """Gives a client whose server sends these replies in turn, and the requests that it got."""

    def make(*replies):
        seen = []

        def answer(request):
            seen.append(request)
            reply = replies[len(seen) - 1]
            return reply if isinstance(reply, httpx.Response) else httpx.Response(200, json=reply)

        options = {"directory": "/repo", "kind": "opencorvus", "transport": httpx.MockTransport(answer)}
        return build(base_url="http://127.0.0.1", **options), seen

    with clients(request.param) as build:
        yield make


def has_extras(request):
    sent = request.url.params.get_list("new"), json.loads(request.content)["fresh"], request.headers["x-new"]
    return sent == (["1", "2"], None, "yes")


def test_every_way_to_call_every_operation_takes_them():
    client = OpenCorvus()
    for name in OPERATIONS:
        found = [getattr(endpoint(client, name), way, None) for way in ("__call__", "with_response", "iter")]
        assert all(EXTRAS.keys() <= inspect.signature(way).parameters.keys() for way in found if way), name


def test_they_are_added_to_the_arguments_of_one_call(answering):
    client, seen = answering(FILE, FILE, FILE)
    client.file.write(path="a", content="x", **EXTRAS)
    client.file.write.with_response(path="a", content="x", **EXTRAS)
    client.file.write(path="a", content="x")
    assert has_extras(seen[0]) and has_extras(seen[1])
    assert json.loads(seen[0].content) == {"path": "a", "content": "x", "fresh": None}
    assert (dict(seen[2].url.params), "x-new" in seen[2].headers) == ({"directory": "/repo"}, False)


def test_they_replace_an_argument_of_the_same_name(answering):
    client, seen = answering(FILE, [])
    client.file.write(path="a", content="x", extra_body={"path": "b"}, extra_query={"directory": "/other"})
    client.session.list(limit=3, extra_query={"limit": None})
    assert (json.loads(seen[0].content)["path"], seen[0].url.params["directory"]) == ("b", "/other")
    assert "limit" not in seen[1].url.params


def test_a_body_is_made_where_there_was_none_and_a_given_one_is_left_unchanged(answering):
    client, seen = answering(True, True, httpx.Response(400))
    body = {"type": "api", "key": "k"}
    client.session.abort("ses_1", extra_body={"why": "late"})
    client.session.abort("ses_1", extra_body={})
    client.auth.set.with_response("p", body=body, extra_body={"team": "t"})
    assert [each.content for each in seen] == [b'{"why":"late"}', b"", b'{"type":"api","key":"k","team":"t"}']
    assert body == {"type": "api", "key": "k"}


def test_every_page_has_them(answering):
    more = {"x-next-cursor-updated": "5", "x-next-cursor-session-id": "ses_1"}
    client, seen = answering(httpx.Response(200, json=[], headers=more), [])
    assert list(client.session.list_global.iter(**EXTRAS)) == []
    assert [has_extras(each) for each in seen] == [True, True]


def test_a_stream_has_them_after_a_reconnect(answering):
    def events():
        return httpx.Response(200, text='data: {"type":"new"}\n\n', headers={"content-type": "text/event-stream"})

    client, seen = answering(events(), events())
    with client.event.subscribe(retry_delay=0.001, **EXTRAS) as stream:
        assert [next(stream).type for _ in range(3)] == ["new", "stream.gap", "new"]
    assert [has_extras(each) for each in seen] == [True, True]


@pytest.mark.parametrize("name", EXTRAS)
@pytest.mark.parametrize("value", ["a=b", [("a", "b")], {1: "b"}])
def test_anything_but_a_dict_is_refused(answering, name, value):
    client, seen = answering()
    with pytest.raises(TypeError, match=f"session.abort: {name} must be a dict"):
        client.session.abort("ses_1", **{name: value})
    assert seen == []


def test_bytes_take_no_extra_body_and_a_header_takes_no_second_line(answering):
    client, seen = answering()
    with pytest.raises(TypeError, match="not a JSON object"):
        client.attachment.create(body=b"x", content_type="text/plain", filename="x", extra_body={"a": 1})
    with pytest.raises(ValueError, match="one line"):
        client.session.list(extra_headers={"x-a": "b\r\nx-c: d"})
    assert seen == []


def test_a_deletion_gives_true_or_a_later_servers_report(answering):
    report = {"ok": True, "status": "deleted", "sessionID": "ses_1", "residue": [{"path": "/a", "message": "busy"}]}
    client, _ = answering(True, report)
    assert client.session.delete("ses_1") is True
    assert client.session.delete("ses_1") == types.SessionDeleteResult.from_dict(report)


def test_revisions_go_back_as_they_came(answering):
    made = {"id": "atm_1", "name": "n"}
    client, seen = answering({**FILE, "revision": "r1"}, FILE, {**made, "nextRun": None, "revisionId": "r2"}, made)
    client.file.write(path="a", content="x", expected_revision=client.file.read(path="a").revision)
    schedule = client.global_.automations.create(name="n", prompt="p", recurrence="r", target={"scope": "global"})
    client.global_.automations.delete(schedule.id, expected_revision_id=schedule.revision_id)
    assert (json.loads(seen[1].content)["expectedRevision"], seen[3].url.params["expectedRevisionId"]) == ("r1", "r2")
    assert schedule.next_run is None


@pytest.mark.parametrize("given", [{}, {"expected_branch": None}, {"expected_branch": "main"}])
def test_the_expected_branch_is_sent_only_if_given_and_may_be_null(answering, given):
    client, seen = answering(httpx.Response(400), httpx.Response(400))
    client.vcs.commit.with_response(message="Save", **given)
    client.vcs.push.with_response(**given)
    sent = {"expectedBranch": given["expected_branch"]} if given else {}
    assert [json.loads(each.content) for each in seen] == [{"message": "Save", **sent}, sent]
