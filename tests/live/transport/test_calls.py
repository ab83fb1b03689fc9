from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from opencorvus import (
    AuthenticationError,
    BadRequestError,
    NetworkError,
    NotFoundError,
    ProtocolViolationError,
    RefreshingToken,
    RequestValidationError,
    UnsupportedError,
    meta,
)
from opencorvus.testing import stall
from tests.support.loopback import Loopback

PROMPT = [{"type": "text", "text": "hi"}]


def health(client, line):
    return client.opencode.server.info if line == "opencode2" else client.global_.health


def operations(client, line):
    return client.opencode if line == "opencode2" else client


def new_session(client, line):
    return client.opencode.session.create() if line == "opencode2" else client.session.create(kind="assistant")


def test_info_needs_no_kind(connect, kind, line):
    client = connect(kind=None)
    info = client.info()
    assert (info.kind, info.healthy, info.contract_version) == (kind, True, meta.SERVER_VERSION)
    assert info.version == health(client, line)().version


@pytest.mark.parametrize("password", ["", "wrong"])
def test_a_bad_password(connect, line, password):
    client = connect(password=password)
    for attempt in (health(client, line), operations(client, line).event.subscribe().__enter__, client.info):
        with pytest.raises(AuthenticationError):
            attempt()


@pytest.mark.only("opencode1", "opencorvus")  # See test_opencode_operations.py for the routes of OpenCode 2.
def test_the_servers_own_errors(connect, kind):
    client = connect()
    response = client.session.get.with_response("ses_missing")
    assert isinstance(response.error, NotFoundError) and response.error.name == "NotFoundError"
    assert bool(response.request_id) == (kind == "opencorvus")
    session = client.session.create(kind="assistant", title="Demo")
    with pytest.raises(BadRequestError, match=r"session\.prompt failed with 400.*parts") as caught:
        client.session.prompt(session.id, parts=5)
    if kind == "opencorvus":
        assert [issue["path"] for issue in caught.value.issues] == [["parts"]]
        assert caught.value.request_id in str(caught.value)
        with pytest.raises(RequestValidationError, match="400: productPillar: ") as caught:
            client.task.create(request="Go", product_pillar="play")
        assert [issue["path"] for issue in caught.value.issues] == [["productPillar"]]


def test_a_route_that_the_server_lacks(connect, kind):
    client = connect()
    with pytest.raises(NotFoundError if kind == "opencorvus" else ProtocolViolationError) as caught:
        client.request("GET", "/no/such/route")
    assert isinstance(caught.value.body, str) and caught.value.body
    if kind == "opencode":
        for attempt in (client.mission.list, client.work_ledger.events().__enter__):
            with pytest.raises(UnsupportedError, match="the server is OpenCode"):
                attempt()


def test_a_directory_in_any_script(connect, project, line):
    folder = project / "项目 é+&#?🙂"
    folder.mkdir()
    client = connect(directory=folder)
    session = new_session(client, line)
    if line == "opencode2":
        assert session.location.directory == str(folder) == client.opencode.location.get().directory
    else:
        assert session.directory == str(folder) == client.request("GET", f"/session/{session.id}")["directory"]


def test_a_token_behind_a_gateway(connect, server, project, line):
    signed_in = "Basic " + b64encode(f"{server.username}:{server.password}".encode()).decode()

    def gateway(exchange):
        if exchange.headers["authorization"] != "Bearer new":
            return exchange.reply(status=401)
        headers = {"authorization": signed_in, "content-type": "application/json"}
        answer = upstream.request(exchange.command, exchange.path, content=exchange.body, headers=headers)
        exchange.reply(answer.content, answer.status_code, {"content-type": answer.headers["content-type"]})

    with httpx.Client(base_url=server.url, trust_env=False, timeout=120) as upstream, Loopback(gateway) as front:
        client = connect(base_url=front.url, password=None, auth=RefreshingToken(iter(["old", "new"]).__next__))
        session = new_session(client, line)
        listed = client.opencode.session.list(directory=project).data if line == "opencode2" else client.session.list()
        assert [each.id for each in listed] == [session.id]


@pytest.mark.only("opencode1", "opencorvus")  # OpenCode 2 answers a prompt at once.
def test_a_prompt_outlasts_the_timeout_and_is_never_sent_twice(connect, client, model, relay):
    model.script(["Work", pause := stall(), "ing."])
    session = client.session.create(kind="assistant", title="Demo")
    hasty = connect(base_url=relay.url, timeout=httpx.Timeout(120, read=0.01))
    with ThreadPoolExecutor() as pool:
        turn = pool.submit(hasty.session.prompt, session.id, parts=PROMPT)
        pause.wait(180)
        assert not turn.done()
        relay.cut()
        with pytest.raises(NetworkError, match="may have acted"):
            turn.result(60)
    assert relay.count("POST", "/message") == 1
    assert [message.info.role for message in client.session.messages(session.id)].count("user") == 1
