import json

import pytest

from opencorvus.cli._operations import OPERATIONS, Operation
from tests.support.loopback import reply, stream


def test_every_operation_has_help_that_names_its_route_and_arguments():
    for id in OPERATIONS:
        operation = Operation.find(id)
        text = "\n".join(operation.help())
        assert text.startswith(f"{id}: {operation.facts.method} /")
        assert operation.summary and operation.summary in text
        assert all(f"\n  {argument.name} " in text for argument in operation.arguments())


def test_help_describes_nested_objects_in_wire_spelling(corvus):
    lines = [" ".join(line.split()) for line in corvus("api", "session.prompt", "--help").stdout.splitlines()]
    assert "parts [TextPartInput | FilePartInput] (required)" in lines
    assert {"message_id text", "providerID text (required)", 'type "text" (required)'} <= set(lines)


def test_operations_are_listed_in_all_and_by_namespace(corvus):
    assert [line.split()[0] for line in corvus("api").stdout.splitlines()] == list(OPERATIONS)
    assert [line.split()[0] for line in corvus("api", "find").stdout.splitlines()] == [
        "find.files",
        "find.symbols",
        "find.text",
    ]
    assert [line.split()[0] for line in corvus("api", "opencode.fs").stdout.splitlines()] == [
        "opencode.fs.find",
        "opencode.fs.list",
        "opencode.fs.read",
    ]
    assert "OPERATION_ID" in corvus("api", "--help").stdout


@pytest.mark.parametrize("spelling", ["expertSquad.marketDetail", "expert_squad.market_detail"])
def test_an_id_may_be_spelt_either_way(spelling):
    assert Operation.find(spelling).id == "expertSquad.marketDetail"


@pytest.mark.parametrize(
    ("id", "words", "values"),
    [
        ("session.get", ["sessionID=123"], {"session_id": "123"}),
        ("session.get", ["session-id=true"], {"session_id": "true"}),
        (
            "session.list",
            ["search=@a=b:=c\nd", "roots=True", "limit=5"],
            {"search": "@a=b:=c\nd", "roots": True, "limit": 5},
        ),
        ("session.list", ["search="], {"search": ""}),
        (
            "session.update",
            ["session_id=s", 'time={"archived": null}'],
            {"session_id": "s", "time": {"archived": None}},
        ),
        ("coding.chat.session.selection.update", ["sessionID=s", "taskID:=null"], {"session_id": "s", "task_id": None}),
        (
            "coding.chat.session.selection.update",
            ["sessionID=s", "taskID=null"],
            {"session_id": "s", "task_id": "null"},
        ),
    ],
)
def test_a_value_takes_the_type_that_the_contract_gives_it(id, words, values):
    assert Operation.find(id).parse(words) == values


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["sesion.get"], "did you mean session.get"),
        (["session", "a=b"], "cannot call session, because it is a namespace"),
        (["session.get"], "session.get needs session_id"),
        (["session.get", "hunter2"], "argument 1 is not of the form key=value"),
        (["session.get", "id=hunter2"], "has no argument 'id': it takes session_id, directory"),
        (["session.get", "session_id=a", "sessionID=b"], "session_id is given twice"),
        (["session.get", "session_id=.."], "would lead to another route"),
        (["session.get", "session_id:=null"], "session_id takes text, not null"),
        (["session.get", "session_id:=[1]"], "session_id takes text"),
        (["session.get", "session_id@=missing.txt"], "missing.txt: No such file"),
        (["session.list", "limit=hunter2"], "limit takes integer"),
        (["session.list", "limit=true"], "limit takes integer"),
        (["session.list", "roots=1"], "roots takes boolean"),
        (["session.prompt", "session_id=s", "parts=[hunter2]"], "as JSON: Expecting value: line 1 column 2"),
        (["session.list", "--all"], "cannot use --all: session.list is not a paged list"),
        (["session.list", "--count", "2"], "cannot use --count here: it is for streams"),
        (["session.list", "--embedded", "--url", "x"], "either --url or --embedded"),
        (["session.list", "--url", "localhost"], "http://host:port"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_sent(corvus, peer, words, message):
    result = corvus("api", *words)
    assert (result.exit_code, result.stdout, peer.requests) == (2, "", [])
    assert message in result.stderr
    assert "hunter2" not in result.stderr


def test_arguments_go_to_their_places_and_the_project_is_here(corvus, peer, tmp_path):
    result = corvus("api", "question.reply", "requestID=a/b c", 'answers=[["yes"]]')
    [request] = peer.requests
    assert (result.exit_code, result.stdout) == (0, "true\n")
    assert (request.route, request.query) == ("/question/a%2Fb%20c/reply", {"directory": str(tmp_path)})
    assert json.loads(request.body) == {"answers": [["yes"]]}


@pytest.mark.parametrize("saved", [b'[["caf\xc3\xa9"]]', b'\xef\xbb\xbf[\r\n  ["caf\xc3\xa9"]\r\n]\r\n'])
def test_a_value_comes_from_a_file_or_from_stdin(corvus, peer, tmp_path, saved):
    (tmp_path / "answers.json").write_bytes(saved)
    corvus("api", "question.reply", "request_id=q", "answers@=answers.json")
    corvus("api", "question.reply", "request_id=q", "answers@=-", input=saved)
    assert [json.loads(request.body) for request in peer.requests] == [{"answers": [["café"]]}] * 2


def test_a_file_in_another_encoding_is_refused(corvus, peer, tmp_path):
    (tmp_path / "answers.json").write_text("[]", "utf-16")
    result = corvus("api", "question.reply", "request_id=q", "answers@=answers.json")
    assert (result.exit_code, result.stderr) == (
        2,
        "error: answers: answers.json is not UTF-8 text; save it as UTF-8\n",
    )


def test_bytes_pass_unchanged_both_ways(corvus, peer, tmp_path):
    data = bytes(range(256))
    (tmp_path / "blob").write_bytes(data)
    peer.script(reply(data))
    corvus("api", "attachment.create", "filename=b", "body@=blob", "content_type=application/octet-stream")
    assert peer.requests[0].body == data
    assert corvus("api", "attachment.get", "project_id=p", "name=b").stdout_bytes == data


def test_a_stream_prints_one_event_a_line(corvus, peer):
    events = [{"type": "new.kind", "n": n, "text": "\x1b[2J\x9b\u202e"} for n in range(3)]
    peer.script(stream(*events))
    printed = corvus("api", "event.subscribe", "--count", 2).stdout
    assert [json.loads(line) for line in printed.splitlines()] == events[:2]
    assert printed.replace("\n", "").isprintable()


@pytest.mark.parametrize(("status", "code"), [(400, 1), (401, 4), (403, 4), (404, 1), (500, 1)])
def test_an_error_status_is_a_message_and_an_exit_code(corvus, peer, status, code):
    peer.script(reply({"name": "Oops", "data": {"message": "no \x1b[31m[bold]way"}}, status))
    result = corvus("api", "session.abort", "session_id=s")
    assert (result.exit_code, result.stdout) == (code, "")
    assert result.stderr.startswith(f"error: session.abort failed with {status} Oops: no [31m[bold]way")
