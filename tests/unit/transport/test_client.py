"""The client's options, and what they put on the wire."""

import asyncio
import inspect
import io
import json
import os
import subprocess
import sys
from pathlib import Path, PurePosixPath, PureWindowsPath

import httpx
import pytest

from opencorvus import (
    AsyncOpenCorvus,
    NotFoundError,
    OpenCorvus,
    OpenCorvusError,
    RefreshingToken,
    UnsupportedError,
    meta,
)
from opencorvus._core.settings import resolve_directory
from tests.support.loopback import Loopback, reply, stream
from tests.unit.transport.samples import CONNECTED, HEALTH, session

REMOTE = "https://agents.example"  # never called


@pytest.fixture
def http_class(flavour):
    return httpx.Client if flavour == "sync" else httpx.AsyncClient


def test_defaults_come_from_the_environment(connect, peer, monkeypatch):
    assert connect(None).base_url == "http://127.0.0.1:7878"
    for name, value in {"URL": peer.url + "/\r\n", "USERNAME": "a", "PASSWORD": "b"}.items():
        monkeypatch.setenv(f"OPENCORVUS_SERVER_{name}", value)
    for options in ({}, {"password": "c"}, {"password": ""}, {"auth": RefreshingToken(lambda: "t")}):
        connect(None, **options).global_.health()
    assert [each.headers["authorization"] for each in peer.requests] == ["Basic YTpi", "Basic YTpj", None, "Bearer t"]


def test_a_raw_operation_sends_one_request_under_the_urls_prefix(connect, peer):
    peer.script(reply(session()))
    connect(peer.url + "/team%20a/", directory="/repo", headers={"X-Team": "a"}).session.create(kind="assistant")
    [request] = peer.requests
    assert (request.command, request.path) == ("POST", "/team%20a/session?directory=%2Frepo")
    assert json.loads(request.body) == {"kind": "assistant"} and request.headers["content-type"] == "application/json"
    assert (request.headers["x-team"], request.headers["user-agent"]) == ("a", f"opencorvus-sdk/{meta.SDK_VERSION}")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        *(({"url": url}, "base_url must") for url in ("localhost:1", "ftp://h", "", "http://h?a=1", "http://h:99999")),
        ({"url": "http://ada:hunter2@h:port"}, "base_url must"),
        ({"api_key": "hunter2"}, "no option api_key"),
        ({"kind": "corvus"}, "kind must be"),
        *(({"timeout": value}, "timeout must be") for value in (0, -1, "30", float("nan"))),
        *(({"max_retries": value}, "max_retries must be") for value in (-1, 1.5, None)),
        ({"auth": ("ada", "hunter2")}, "auth must be"),
        ({"auth": httpx.BasicAuth("a", "b"), "password": "hunter2"}, "auth and password cannot both"),
        ({"password": b"hunter2"}, "password must be a string"),
        ({"headers": {"x-key": "hunter2\r\nx: y"}}, "header x-key must be one line"),
        ({"headers": {"x-key: hunter2": ""}}, "header's name"),
        ({"directory": ""}, "directory is empty"),
        ({"directory": b"/repo"}, "directory must be"),
        ({"url": REMOTE, "directory": "~/repo"}, "absolute path on the server"),
        ({"url": REMOTE, "directory": "."}, "absolute path on the server"),
        ({"transport": "tcp"}, "transport must be"),
        ({"on_approval": True}, "on_approval must be a function"),
    ],
)
def test_a_bad_option_is_named_at_once(connect, options, words):
    with pytest.raises((TypeError, ValueError), match=words) as caught:
        connect(**options)
    assert "hunter2" not in str(caught.value)


def test_each_client_needs_its_own_kind_of_httpx():
    with pytest.raises(TypeError, match=r"httpx\.AsyncClient here"):
        AsyncOpenCorvus(http_client=httpx.Client(verify=False))
    with pytest.raises(TypeError, match=r"httpx\.BaseTransport here"):
        OpenCorvus(transport=httpx.AsyncHTTPTransport(verify=False))
    with pytest.raises(ValueError, match="transport and http_client cannot both"):
        OpenCorvus(transport=httpx.MockTransport(print), http_client=httpx.Client(verify=False))


@pytest.mark.parametrize("timeout", [None, float("inf")])
def test_no_time_limit(connect, timeout):
    assert connect(timeout=timeout).global_.health().healthy


def test_a_borrowed_http_client_keeps_its_settings_and_stays_open(connect, peer, http_class, monkeypatch):
    monkeypatch.setenv("OPENCORVUS_SERVER_PASSWORD", "unused")
    peer.script(reply([]))
    http = http_class(base_url=peer.url, auth=("a", "b"), headers={"x-team": "a"}, params={"tenant": "t"}, verify=False)
    with connect(None, http_client=http, directory="/repo") as client:
        assert client.session.list() == []
    [request] = peer.requests
    assert (request.headers["authorization"], request.headers["x-team"]) == ("Basic YTpi", "a")
    assert request.query == {"directory": "/repo", "tenant": "t"} and not http.is_closed


def test_a_transport_carries_everything_and_is_closed(connect):
    class Noting(httpx.MockTransport):
        def close(self):
            notes.append("closed")

        async def aclose(self):
            self.close()

    notes = []
    transport = Noting(lambda request: notes.append(request.url.path) or httpx.Response(404))
    with connect(transport=transport) as client:
        client.session.prompt.with_response("ses_1", parts=[])
        with pytest.raises(NotFoundError):
            next(client.event.subscribe())
    assert notes == ["/session/ses_1/message", "/event", "closed"]


def test_a_proxy_never_captures_loopback(connect, peer, monkeypatch):
    with Loopback(reply(status=502)) as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url)
        client = connect()
        client.global_.health()
        client.request("POST", "/turn", blocking=True)
    assert len(peer.requests) == 2 and not proxy.requests


def test_a_gateways_cookie_comes_back_on_streams(client, peer):
    peer.script(reply(HEALTH, headers={"set-cookie": "node=b; Path=/"}), stream())
    client.global_.health()
    with client.event.subscribe():
        assert peer.requests[1].headers["cookie"] == "node=b"


def test_with_options_changes_only_the_copy(connect, peer):
    peer.script(reply([]))
    client = connect(directory="/a", password="p", headers={"x-one": "1", "x-two": "2"})
    with client.with_options(directory="/b", auth=RefreshingToken(lambda: "t"), headers={"X-Two": "II"}) as copy:
        copy.session.list()
    client.session.list()
    seen = [
        (r.query["directory"], r.headers["x-one"], r.headers["x-two"], r.headers["authorization"])
        for r in peer.requests
    ]
    assert seen == [("/b", "1", "II", "Bearer t"), ("/a", "1", "2", "Basic b3BlbmNvcnZ1czpw")]
    assert peer.requests[0].client_address == peer.requests[1].client_address
    with pytest.raises(TypeError, match="with_options has no option transport"):
        client.with_options(transport=None)


def test_a_closed_client_says_so(client, peer):
    copy = client.with_options()
    client.close()
    client.close()
    for each in (client, copy):
        with pytest.raises(OpenCorvusError, match=r"global\.health: the client is closed"):
            each.global_.health()
    assert not peer.requests


def test_with_response(client, peer):
    identified = {"X-OpenCorvus-Request-ID": "req-1"}
    peer.script(reply(session(), 200, identified), reply({"name": "NotFoundError", "data": {}}, 404, identified))
    found, missing = (client.session.get.with_response("ses_1") for _ in range(2))
    assert (found.data.id, found.error, found.status_code, found.request_id) == ("ses_1", None, 200, "req-1")
    assert found.headers["Content-Type"] == "application/json"
    assert (missing.data, type(missing.error), missing.status_code) == (None, NotFoundError, 404)
    assert missing.request_id == "req-1"


def test_not_modified_is_no_error(client, peer):
    peer.script(reply(status=304))
    response = client.task.board.with_response("tsk_1", if_none_match="abc")
    assert (response.data, response.error, response.status_code) == (None, None, 304)
    assert peer.requests[0].headers["if-none-match"] == "abc"


@pytest.mark.parametrize(
    ("step", "value"),
    [
        (reply({"a": 1}), {"a": 1}),
        (reply("[1]", headers={"content-type": "application/ld+json"}), [1]),
        (reply("héllo"), "héllo"),
        (reply(b"\x00\xff", headers={"content-type": "image/png"}), b"\x00\xff"),
        (reply("<p>", headers={"content-type": "text/html", "x-opencorvus-request-id": "r"}), "<p>"),
        (reply(status=204), None),
    ],
)
def test_request_returns_what_the_content_type_says(client, peer, step, value):
    peer.script(step)
    assert client.request("GET", "/plugin/x/y") == value
    assert peer.requests[0].path == "/plugin/x/y?directory=%2Frepo"


def test_request_sends_what_it_is_given(client, peer):
    query = {"directory": None, "on": True, "ids": ["a&b", 2], "none": None}
    client.request("patch", "/plugin/a b#{c}?x=1", query=query, json={"p": Path("/x")}, headers={"x-n": 1})
    [request] = peer.requests
    assert (request.command, request.path) == ("PATCH", "/plugin/a%20b%23%7Bc%7D?x=1&on=true&ids=a%26b&ids=2")
    assert (request.body, request.headers["x-n"]) == (b'{"p":"/x"}', "1")


@pytest.mark.parametrize(
    ("method", "path", "options", "words"),
    [
        ("GET", "plugin", {}, "must start with"),
        ("GET", "https://elsewhere.example/", {}, "must start with"),
        ("/plugin", "/x", {}, "method must be"),
        ("GET", "/x", {"params": {}}, "no option params; it takes .*query"),
        ("POST", "/x", {"json": {}, "content": b""}, "json and content cannot both"),
        ("POST", "/x", {"json": {"a": float("nan")}}, "POST /x: the body is not JSON"),
        ("POST", "/x", {"json": {"a": {1}}}, "POST /x: the body is not JSON"),
        ("POST", "/x", {"content": {"a": 1}}, "must be bytes"),
        ("POST", "/x", {"content": Path("a.png")}, "must be bytes"),
        ("POST", "/x", {"content": io.StringIO("text")}, "must be bytes"),
    ],
)
def test_request_refuses_what_it_cannot_send(client, peer, method, path, options, words):
    with pytest.raises((TypeError, ValueError), match=words):
        client.request(method, path, **options)
    assert not peer.requests


@pytest.mark.parametrize("wrap", [bytes, bytearray, io.BytesIO, lambda data: [data[:9], data[9:]], lambda d: iter([d])])
def test_raw_bytes_go_both_ways(client, peer, wrap):
    data = bytes(range(256)) * 600
    peer.script(reply(status=400), reply(data, headers={"content-type": "application/json"}))
    client.attachment.create.with_response(filename="a.png", body=wrap(data), content_type="image/png")
    assert (peer.requests[0].body, peer.requests[0].headers["content-type"]) == (data, "image/png")
    assert client.attachment.get("prj_1", "a.png") == data


def test_a_file_is_sent_from_where_it_stands(client, peer):
    file = io.BytesIO(b"head,rest")
    file.read(5)
    client.request("POST", "/x", content=file)
    assert peer.requests[0].body == b"rest"


def test_a_path_parameter_stays_one_segment(client, peer):
    peer.script(reply(session()))
    client.session.get("../a?b#c%2F 语")
    assert peer.requests[0].route == "/session/..%2Fa%3Fb%23c%252F%20%E8%AF%AD"
    for bad in ("", ".", "..", None):
        with pytest.raises((TypeError, ValueError), match=r"session\.delete: sessionID"):
            client.session.delete(bad)
    assert len(peer.requests) == 1


@pytest.mark.parametrize(
    "name", ["/a b/c+d&e=f#g?h", "/项目/مشروع/🙂", "/50%20off", "C:\\Users\\Zoë", "\\\\host\\share"]
)
def test_a_directory_arrives_as_it_is_spelt(connect, peer, name):
    peer.script(reply([]), reply([]), stream(CONNECTED))
    connect(directory=name).session.list()
    connect(directory="/other").session.list(directory=name)
    with connect(directory=name).event.subscribe():
        assert [request.query for request in peer.requests] == [{"directory": name}] * 3


def test_home_and_relative_directories_are_resolved_once(connect, peer, tmp_path, monkeypatch):
    peer.script(reply([]))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    client = connect(directory=Path("sub"))
    monkeypatch.chdir(tmp_path.parent)
    assert client.directory == client.with_options(timeout=1).directory == str(tmp_path / "sub")
    assert connect(directory="~/repo").directory == str(tmp_path / "home" / "repo")
    client.session.list(directory=Path("~"))
    assert peer.requests[0].query == {"directory": str(tmp_path / "home")}


@pytest.mark.parametrize(
    ("given", "loopback", "windows", "resolved"),
    [
        ("/c/repo/sub", True, True, "C:\\repo\\sub"),
        ("/d", True, True, "D:\\"),
        ("/code/repo", True, True, "/code/repo"),
        ("/c/repo", True, False, "/c/repo"),
        ("/c/repo", False, True, "/c/repo"),
        (PureWindowsPath("/srv/repo"), False, True, "/srv/repo"),
        (PureWindowsPath("C:/repo"), False, False, "C:\\repo"),
        (PurePosixPath("/srv/repo"), False, True, "/srv/repo"),
    ],
)
def test_windows_spellings(given, loopback, windows, resolved):
    assert resolve_directory(given, loopback=loopback, windows=windows) == resolved


def test_a_filter_is_not_filled_with_the_clients_directory(client, peer):
    peer.script(reply(status=400))
    lists = client.task.global_.list, client.mission.list, client.work_ledger.list, client.work_ledger.list_archived
    for endpoint in lists:
        endpoint.with_response()
    client.mission.list.with_response(directory="/only")
    assert [request.query for request in peer.requests] == [{}] * 4 + [{"directory": "/only"}]


def test_a_directory_that_opencode_would_misread_is_refused(connect, peer):
    with pytest.raises(UnsupportedError, match="50%20off"):
        connect(kind="opencode", directory="/50%20off").session.list()
    assert not peer.requests


def test_the_sync_client_works_inside_a_running_loop(peer):
    async def fetch():
        return "t"

    async def cell():
        with OpenCorvus(peer.url, auth=RefreshingToken(fetch)) as client:
            return client.global_.health().healthy

    assert asyncio.run(cell())


def test_the_async_client_outlives_its_loop(peer):
    client = AsyncOpenCorvus(peer.url)
    assert all(asyncio.run(client.global_.health()).healthy for _ in range(3))
    asyncio.run(client.close())
    assert len(peer.requests) == 3


def test_both_clients_have_the_same_names_and_signatures():
    def public(cls):
        members = {name: member for name, member in inspect.getmembers(cls) if name[0] != "_" or name == "__init__"}
        return {name: callable(each) and inspect.signature(each).parameters for name, each in members.items()}

    assert public(OpenCorvus) == public(AsyncOpenCorvus)


def test_a_first_call_loads_only_what_it_needs(peer):
    program = "import sys, opencorvus; opencorvus.OpenCorvus(sys.argv[1]).global_.health(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program, peer.url], text=True, env=os.environ).split()
    unwanted = {"pydantic", "httpx_sse", "psutil", "filelock", "opencorvus.runs", "opencorvus_api.api.session"}
    assert not unwanted.intersection(loaded) and sum(".models." in name for name in loaded) < 5
