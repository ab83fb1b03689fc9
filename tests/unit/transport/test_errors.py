import gzip
import json
import pickle
import socket
import time

import httpx
import pytest

import opencorvus
from opencorvus import errors
from tests.support.loopback import Exchange, reply, stream
from tests.unit.transport.samples import CONNECTED, HEALTH, session

HTML = {"content-type": "text/html; charset=utf-8"}
JSON = {"content-type": "application/json"}
ISSUE = {"code": "invalid_type", "path": ["parts", 0, "text"], "message": "Expected text"}
LISTED = json.dumps([ISSUE], indent=2)

# status, body, class, name, what the text must hold
SHAPES = [
    (400, {"success": False, "data": {}, "error": [ISSUE]}, "RequestValidation", None, "parts.0.text: Expected text"),
    (
        400,
        {"success": False, "data": {"message": LISTED}, "error": [{"message": LISTED}]},
        "RequestValidation",
        None,
        "400: parts.0.text: Expected text (",
    ),
    (400, {"success": False, "error": [{"message": "Bad id"}]}, "RequestValidation", None, "Bad id"),
    (400, {"success": False, "message": "Bad id"}, "RequestValidation", None, "Bad id"),
    (400, {"name": "DirectoryRequiredError", "data": {"message": "No"}}, "BadRequest", "DirectoryRequiredError", "No"),
    (400, {"name": "BadRequest", "data": {"message": "Bad", "kind": "Query"}}, "BadRequest", "BadRequest", "Bad"),
    (400, {"_tag": "BadRequest"}, "BadRequest", "BadRequest", "Bad Request"),
    (401, b"", "Authentication", None, "Unauthorized"),
    (401, {"name": "UnknownError", "data": {"message": ""}}, "Authentication", "UnknownError", "Unauthorized"),
    (403, {"error": {"message": "Not your team"}}, "Forbidden", None, "Not your team"),
    (404, "404 Not Found", "NotFound", None, "404 Not Found"),
    (404, {"name": "NotFoundError", "data": {"message": "No session"}}, "NotFound", "NotFoundError", "No session"),
    (409, {"_tag": "SessionBusyError", "message": "Busy"}, "Conflict", "SessionBusyError", "Busy"),
    (409, {"name": "IdentityError", "data": {"id": "msg_1"}}, "Conflict", "IdentityError", "IdentityError"),
    (413, b"", "APIStatus", None, "Too Large"),
    (418, [1, 2], "APIStatus", None, "418"),
    (429, {"detail": "Slow down"}, "RateLimit", None, "Slow down"),
    (500, {"name": "ConfigError", "data": {"issues": [ISSUE]}}, "InternalServer", "ConfigError", "parts.0.text"),
    (500, {"name": 5, "data": "x", "error": [None]}, "InternalServer", None, "Internal Server Error"),
    (502, "<html><head><title>502 Bad Gateway</title></head></html>", "InternalServer", None, ": 502 Bad Gateway ("),
    (503, b"\xff\xfe\x00", "ServiceUnavailable", None, "503"),
    (504, "upstream timed out", "GatewayTimeout", None, "upstream timed out"),
    (529, {"type": "error", "error": {"message": "Overloaded"}}, "InternalServer", None, "Overloaded"),
]


@pytest.mark.parametrize(("status", "body", "kind", "name", "words"), SHAPES)
def test_every_error_body_on_a_call_and_on_a_stream(client, peer, status, body, kind, name, words):
    peer.script(reply(body, status, {"x-opencorvus-request-id": "req-1"}))
    attempts = {"session.list": client.session.list, "event.subscribe": client.event.subscribe().__enter__}
    for operation, attempt in attempts.items():
        with pytest.raises(errors.APIStatusError) as caught:
            attempt()
        error = caught.value
        assert type(error) is getattr(opencorvus, kind + "Error")
        assert (error.status_code, error.name, error.request_id) == (status, name, "req-1")
        assert error.body == body or isinstance(body, bytes)
        assert abs(error.timestamp - time.time()) < 60 and error.message
        assert all(part in str(error) for part in (operation, str(status), words, "req-1")), str(error)
        copy = pickle.loads(pickle.dumps(error))
        assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


@pytest.mark.parametrize("listed", [[ISSUE], [{"message": LISTED}]])
def test_issues_name_the_fields_and_the_text_leaves_out_the_echoed_input(client, peer, listed):
    peer.script(reply({"success": False, "data": {"message": "my private prompt"}, "error": listed}, 400))
    with pytest.raises(errors.RequestValidationError) as caught:
        client.session.create(kind="assistant")
    assert caught.value.issues == [ISSUE] and "private" not in str(caught.value)


def test_opencodes_reference_stands_for_the_request_id(client, peer):
    peer.script(reply({"name": "UnknownError", "data": {"message": "Oops", "ref": "err_1"}}, 500))
    with pytest.raises(errors.InternalServerError, match=r"Oops \(request err_1\)"):
        client.session.get("ses_1")


def test_a_servers_text_is_one_short_printable_line(client, peer):
    peer.script(reply({"message": "a\x1b[2J\nb" + "c" * 100_000}, 400))
    with pytest.raises(errors.BadRequestError) as caught:
        client.session.get("ses_1")
    assert str(caught.value).isprintable() and len(str(caught.value)) < 600


def test_a_401_says_what_to_do(connect, peer):
    peer.script(reply(status=401))
    with pytest.raises(errors.AuthenticationError, match="pass password="):
        connect().global_.health()
    with pytest.raises(errors.AuthenticationError, match='kind="opencode"'):
        connect(password="p").global_.health()
    with pytest.raises(errors.AuthenticationError, match="Check password="):
        connect(password="p", kind="opencode").global_.health()


def test_a_missing_directory_is_named(connect, peer, tmp_path):
    peer.script(reply({"name": "DirectoryRequiredError", "data": {"message": "No"}}, 400), reply(status=500))
    with pytest.raises(errors.BadRequestError, match="Give the client a directory="):
        connect().session.list()
    with pytest.raises(errors.InternalServerError, match=r"no folder .*typo"):
        connect(kind="opencode", directory=tmp_path / "typo").session.list()
    with pytest.raises(errors.InternalServerError) as caught:
        connect(kind="opencode", directory=tmp_path).session.list()
    assert "directory=" not in str(caught.value)


@pytest.mark.parametrize(
    ("step", "body", "words"),
    [
        (reply("<html>app</html>", headers=HTML), "<html>app</html>", "expected JSON but got text/html"),
        (reply('{"id": ', headers=JSON), '{"id": ', "not valid JSON"),
        (reply("", headers=JSON), "", "not valid JSON"),
        (reply(b'"\xff"', headers=JSON), "\ufffd", "not valid JSON"),
        (reply("[" * 100_000, headers=JSON), "[" * 100_000, "not valid JSON"),
        (reply([]), [], "Session cannot be a list"),
        (reply(session(id=5)), session(id=5), "Session.id cannot be a number"),
        (reply(session(time={})), session(time={}), "is missing"),
        (reply("not gzip", headers={**JSON, "content-encoding": "gzip"}), None, "decompressed"),
        (stream(CONNECTED), None, "got an event stream"),
    ],
    ids=range(10),
)
def test_a_success_that_breaks_the_contract(client, peer, step, body, words):
    peer.script(step)
    with pytest.raises(errors.ProtocolViolationError, match=f"session.get: .*{words}") as caught:
        client.session.get("ses_1")
    assert caught.value.body == body
    # A web page also makes the client ask which server this is, because OpenCode sends one for a route that it lacks.
    assert [each.route for each in peer.requests].count("/session/ses_1") == 1


def test_a_web_page_is_no_stream_no_file_and_no_free_reply(client, peer):
    peer.script(reply("<html>app</html>", headers=HTML))
    for attempt in (
        client.session.events("ses_1").__enter__,
        lambda: client.task.project_archive("tsk_1"),
        lambda: client.request("GET", "/plugin/x"),
    ):
        with pytest.raises(errors.ProtocolViolationError, match="text/html") as caught:
            attempt()
        assert caught.value.body == "<html>app</html>"


def test_compressed_replies_and_errors_are_read(client, peer):
    packed = {**JSON, "content-encoding": "gzip"}
    peer.script(reply(gzip.compress(json.dumps(HEALTH).encode()), 200, packed))
    assert client.global_.health().healthy
    peer.script(reply(gzip.compress(b'{"message": "Gone"}'), 404, packed))
    with pytest.raises(errors.NotFoundError, match="Gone"), client.event.subscribe():
        pass


def cut_short(exchange):
    exchange.wfile.write(b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: 99\r\n\r\n{")
    exchange.drop()


def not_http(exchange):
    exchange.wfile.write(b"SSH-2.0\r\n\r\n")
    exchange.drop()


@pytest.mark.parametrize("fault", [Exchange.drop, Exchange.reset, cut_short, not_http])
def test_a_broken_exchange_is_a_network_error(client, peer, fault):
    peer.script(fault)
    with pytest.raises(errors.NetworkError, match=f"session.get: the exchange with {peer.url} broke off") as caught:
        client.session.get("ses_1")
    assert isinstance(caught.value.__cause__, httpx.HTTPError)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_refused_connection_names_the_address(connect):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(errors.NetworkError, match=f"global.health: could not connect to {url}"):
            connect(url).global_.health()


def test_silence_is_a_timeout(connect, peer):
    peer.script(Exchange.hold)
    with pytest.raises(errors.RequestTimeoutError, match="did not answer in time"):
        connect(timeout=httpx.Timeout(60, read=0.05), max_retries=0).global_.health()


def every_class(base=errors.OpenCorvusError):
    found = [kind for kind in vars(errors).values() if isinstance(kind, type) and issubclass(kind, base)]
    return sorted(found, key=lambda kind: kind.__name__)


def test_the_tree_is_the_one_that_the_module_draws():
    drawn, above = {}, {}
    for line in errors.__doc__.splitlines()[2:]:
        depth = len(line) - len(line.lstrip())
        parent = above.get(depth - 2, "Exception")
        above[depth] = line.split()[0]
        for name in line.strip().split(" > "):
            drawn[name], parent = parent, name
    assert drawn == {kind.__name__: kind.__bases__[0].__name__ for kind in every_class()}
    assert len({kind.code for kind in every_class()}) == len(drawn) == 36


@pytest.mark.parametrize("kind", every_class())
def test_every_error_is_exported_and_survives_pickling(kind):
    if kind is errors.SquadValidationError:
        error = kind([errors.Diagnostic("id", "is missing")])
    else:
        error = kind("text", status_code=400) if issubclass(kind, errors.APIStatusError) else kind("text")
    error.add_note("a note")
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), vars(copy)) == (getattr(opencorvus, kind.__name__), str(error), vars(error))
