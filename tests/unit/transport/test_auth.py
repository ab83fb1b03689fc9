import asyncio
import itertools
import logging
import pickle
import threading
import time
import traceback
import warnings
from base64 import b64encode
from datetime import UTC, datetime, timedelta
from itertools import islice

import httpx
import pytest

from opencorvus import APIStatusError, AsyncOpenCorvus, AuthenticationError, OpenCorvus, RefreshingToken, Token
from tests.support.loopback import Exchange, Loopback, reply, stream, wait_until
from tests.unit.transport.samples import CONNECTED, HEALTH, PROMPT, delta, said, session

SECRET = "s3cret-value"


def basic(user, password):
    return "Basic " + b64encode(f"{user}:{password}".encode()).decode()


def sent(peer):
    return [request.headers.get("authorization") for request in peer.requests]


class Issuer:
    """Gives t1, t2 and so on."""

    def __init__(self, *expiries):
        self.count, self._expiries = 0, iter(expiries)

    def fetch(self):
        self.count += 1
        return Token(f"t{self.count}", next(self._expiries, None))

    async def fetch_async(self):
        await asyncio.sleep(0)
        return self.fetch().value


def accepting(token, step=None):
    step = step or reply(HEALTH)
    return lambda each: step(each) if each.headers["authorization"] == f"Bearer {token}" else each.reply(status=401)


@pytest.mark.parametrize(
    ("options", "header"),
    [
        ({}, None),
        ({"password": "pä:ss"}, basic("opencorvus", "pä:ss")),
        ({"password": "p", "kind": "opencode"}, basic("opencode", "p")),
        ({"password": "p", "username": "ada"}, basic("ada", "p")),
        ({"password": "p", "headers": {"AUTHORIZATION": "Bearer mine"}}, "Bearer mine"),
        ({"auth": RefreshingToken(lambda: 1 / 0), "headers": {"Authorization": "Bearer mine"}}, "Bearer mine"),
        ({"auth": httpx.BasicAuth("a", "b"), "headers": {"Authorization": "Bearer mine"}}, "Bearer mine"),
        ({"auth": httpx.BasicAuth("a", "b")}, basic("a", "b")),
        ({"auth": RefreshingToken(lambda: "from-a-file\r\n")}, "Bearer from-a-file"),
    ],
)
def test_credentials_reach_calls_and_streams(connect, peer, options, header):
    peer.script(reply(HEALTH), stream(CONNECTED))
    client = connect(**options)
    client.global_.health()
    with client.event.subscribe():
        assert sent(peer) == [header, header]


def test_an_httpx_auth_may_take_several_requests(connect, peer):
    class Challenge(httpx.Auth):
        requires_response_body = True

        def auth_flow(self, request):
            request.headers["authorization"] = "Answer " + (yield request).text
            yield request

    peer.script(reply("42", 401), reply(HEALTH))
    assert connect(auth=Challenge()).global_.health().healthy
    assert sent(peer) == [None, "Answer 42"]


@pytest.mark.parametrize("fetch", ["fetch", "fetch_async"])
def test_a_refused_token_is_renewed_and_the_write_repeated(connect, peer, fetch):
    peer.script(accepting("t2", reply(session())))
    client = connect(auth=RefreshingToken(getattr(Issuer(), fetch)))
    assert client.session.create(kind="assistant", title="Demo").id == "ses_1"
    client.session.get("ses_1")
    assert sent(peer) == ["Bearer t1", "Bearer t2", "Bearer t2"]
    assert peer.requests[0].body == peer.requests[1].body != b""


def test_a_second_401_is_an_authentication_error(connect, peer):
    peer.script(reply(status=401))
    client = connect(auth=RefreshingToken(Issuer().fetch))
    with pytest.raises(AuthenticationError):
        client.global_.health()
    assert sent(peer) == ["Bearer t1", "Bearer t2"]
    with pytest.raises(AuthenticationError), client.event.subscribe():
        pass
    assert sent(peer)[2:] == ["Bearer t2", "Bearer t3"]


def test_an_upload_that_cannot_be_read_twice_is_not_repeated(connect, peer):
    peer.script(accepting("t2"))
    client = connect(auth=RefreshingToken(Issuer().fetch))
    with pytest.raises(AuthenticationError):
        client.request("POST", "/upload", content=iter([b"once"]))
    client.request("POST", "/upload", content=iter([b"again"]))
    assert [request.body for request in peer.requests] == [b"once", b"again"]


@pytest.mark.parametrize("as_date", [False, True])
def test_a_token_is_renewed_ahead_of_its_expiry(connect, peer, monkeypatch, as_date):
    now = time.time()
    expiry = datetime.now(UTC) + timedelta(hours=1) if as_date else now + 3600
    client = connect(auth=RefreshingToken(Issuer(expiry).fetch))
    for later in (0, 3500, 3590, 9000):
        monkeypatch.setattr(time, "time", lambda later=later: now + later)
        client.global_.health()
    assert sent(peer) == ["Bearer t1", "Bearer t1", "Bearer t2", "Bearer t2"]


def test_a_short_lived_token_is_not_fetched_for_every_call(connect, peer, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1000.0)
    client = connect(auth=RefreshingToken(Issuer(1010).fetch))
    client.global_.health()
    client.global_.health()
    assert sent(peer) == ["Bearer t1", "Bearer t1"]


def test_fifty_refusals_together_cause_one_refresh(connect, peer, background):
    together, issuer = threading.Barrier(50), Issuer()

    def refuse_together(exchange):
        together.wait(60)
        exchange.reply(status=401)

    peer.script(*[refuse_together] * 50, accepting("t2"))
    client = connect(auth=RefreshingToken(issuer.fetch))
    assert all(call.result().healthy for call in [background(client.global_.health) for _ in range(50)])
    assert issuer.count == 2


def test_a_late_refusal_of_the_old_token_causes_no_refresh(connect, peer, background):
    renewed, issuer = threading.Event(), Issuer()
    peer.script(lambda each: renewed.wait(60) and each.reply(status=401), accepting("t2"))
    client = connect(auth=RefreshingToken(issuer.fetch))
    slow = background(client.global_.health)
    wait_until(lambda: peer.requests)
    client.global_.health()
    renewed.set()
    assert slow.result().healthy and issuer.count == 2


def test_late_refusals_share_a_refresh_that_failed(connect, peer, background):
    """Otherwise each would spend the same single-use refresh token again."""
    failed, calls = threading.Event(), itertools.count(1)

    def fetch():
        if (count := next(calls)) == 2:
            raise OSError("the issuer is down")
        return f"t{count}"

    peer.script(lambda each: failed.wait(60) and each.reply(status=401), accepting("t3"))
    client = connect(auth=RefreshingToken(fetch))
    slow = background(client.global_.health)
    wait_until(lambda: peer.requests)
    with pytest.raises(AuthenticationError):
        client.global_.health()
    failed.set()
    assert isinstance(slow.exception().__cause__, OSError)
    assert client.global_.health().healthy


def test_a_failing_fetch_surfaces_with_its_cause_and_is_tried_again_later(connect, peer):
    outcomes = iter([ConnectionError("the issuer is down"), "t1"])

    def fetch():
        if isinstance(outcome := next(outcomes), Exception):
            raise outcome
        return outcome

    client = connect(auth=RefreshingToken(fetch))
    with pytest.raises(AuthenticationError, match="RefreshingToken failed with ConnectionError") as caught:
        client.global_.health()
    assert str(caught.value.__cause__) == "the issuer is down" and not peer.requests
    assert client.global_.health().healthy


@pytest.mark.parametrize("value", [None, "", b"bytes", {"access_token": SECRET}, f"{SECRET}\nx", Token("t", "soon")])
def test_a_fetch_that_returns_no_token_is_named(connect, peer, value):
    with pytest.raises(AuthenticationError, match="the function given to RefreshingToken failed with") as caught:
        connect(auth=RefreshingToken(lambda: value)).global_.health()
    assert SECRET not in "".join(traceback.format_exception(caught.value)) and not peer.requests


def test_a_fetch_that_needs_its_own_token_fails_and_does_not_hang(connect, background):
    auth = RefreshingToken(lambda: inner.request("POST", "/sign-in"))
    client = connect(auth=auth)
    with OpenCorvus(client.base_url, auth=auth) as inner:
        error = background(client.global_.health).exception(60)
    assert isinstance(error, AuthenticationError) and "with_options(auth=None)" in str(error.__cause__)


def test_every_connect_of_a_stream_has_a_good_token(connect, peer):
    peer.script(accepting("t1", stream(delta("a"), then=Exchange.drop)), accepting("t2", stream(delta("b"))))
    with connect(auth=RefreshingToken(Issuer().fetch)).event.subscribe() as events:
        assert said(islice(events, 3)) == ["a", "stream.gap", "b"]
    assert sent(peer) == ["Bearer t1", "Bearer t1", "Bearer t2"]


@pytest.mark.parametrize("is_async", [False, True])
def test_logout_revokes_and_forgets(connect, peer, is_async):
    revoked = []

    async def revoke_async(value):
        revoked.append(value)

    auth = RefreshingToken(Issuer().fetch, revoke=revoke_async if is_async else revoked.append)
    client = connect(auth=auth)
    auth.logout()
    client.global_.health()
    auth.logout()
    auth.logout()
    client.global_.health()
    assert revoked == ["t1"] and sent(peer) == ["Bearer t1", "Bearer t2"]


def test_logout_forgets_the_token_even_if_revoking_fails(connect, peer):
    auth = RefreshingToken(Issuer().fetch, revoke=lambda _: 1 / 0)
    client = connect(auth=auth)
    client.global_.health()
    with pytest.raises(ZeroDivisionError):
        auth.logout()
    client.global_.health()
    assert sent(peer) == ["Bearer t1", "Bearer t2"]


def test_alogout_takes_a_sync_or_an_async_revoke(peer):
    revoked = []

    async def revoke(value):
        await asyncio.sleep(0)
        revoked.append(value)

    async def main():
        for auth in (RefreshingToken(lambda: "a", revoke), RefreshingToken(lambda: "b", revoked.append)):
            async with AsyncOpenCorvus(peer.url, auth=auth) as client:
                await client.global_.health()
            await auth.alogout()
        assert revoked == ["a", "b"]

    asyncio.run(main())


def test_cancelling_a_caller_does_not_waste_its_refresh(peer):
    issuer = Issuer()

    async def main():
        started, go = asyncio.Event(), asyncio.Event()

        async def fetch():
            token = issuer.fetch()
            started.set()
            await go.wait()
            return token

        async with AsyncOpenCorvus(peer.url, auth=RefreshingToken(fetch)) as client:
            first = asyncio.create_task(client.global_.health())
            await started.wait()
            first.cancel()
            go.set()
            await client.global_.health()

    asyncio.run(main())
    assert issuer.count == 1 and sent(peer) == ["Bearer t1"]


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_nothing_follows_a_redirect_to_another_origin(connect, peer, status):
    with Loopback(reply(HEALTH)) as other:
        peer.script(reply(status=status, headers={"location": f"{other.url}/sign-in?state={SECRET}"}))
        client = connect(password="p", headers={"x-api-key": "k"})
        for attempt in (client.global_.health, client.event.subscribe().__enter__):
            with pytest.raises(APIStatusError, match=f"redirect to {other.url}/sign-in was not followed") as caught:
                attempt()
            assert SECRET not in str(caught.value)
        assert not other.requests


def test_a_borrowed_client_that_follows_redirects_leaks_nothing_either(connect, peer, flavour):
    with Loopback(reply(HEALTH)) as other:
        peer.script(reply(status=307, headers={"location": other.url}))
        http = (httpx.Client if flavour == "sync" else httpx.AsyncClient)(follow_redirects=True)
        with pytest.raises(APIStatusError):
            connect(http_client=http, password="p").global_.health()
        assert not other.requests


def test_a_redirect_within_the_origin_is_followed_with_credentials(connect, peer):
    peer.script(reply(status=307, headers={"location": "/v2/health"}), reply(HEALTH))
    assert connect(password="p").global_.health().healthy
    assert peer.requests[1].route == "/v2/health" and sent(peer) == [basic("opencorvus", "p")] * 2


def test_a_redirect_never_turns_a_write_into_a_read(connect, peer):
    peer.script(reply(status=302, headers={"location": "/elsewhere"}))
    with pytest.raises(APIStatusError, match="not followed"):
        connect().session.prompt("ses_1", parts=PROMPT)
    assert len(peer.requests) == 1


def test_a_redirect_loop_ends(client, peer):
    peer.script(reply(status=307, headers={"location": "/global/health"}))
    with pytest.raises(APIStatusError, match="not followed"):
        client.global_.health()
    assert len(peer.requests) == 6


@pytest.mark.parametrize("way", ["password", "url", "token", "header", "gateway key"])
def test_credentials_are_in_no_repr_log_or_error(connect, peer, caplog, way):
    def quote_them(exchange):
        given = exchange.headers.get("authorization") or exchange.headers["x-api-key"]
        exchange.reply({"message": f"{given} is wrong, and so is {SECRET}"}, 401)

    peer.script(quote_them)
    caplog.set_level(logging.DEBUG)
    auth = RefreshingToken(lambda: Token(SECRET))
    options = {
        "password": {"password": SECRET},
        "url": {"url": peer.url.replace("//", f"//ada:{SECRET}@")},
        "token": {"auth": auth},
        "header": {"headers": {"Authorization": f"Bearer {SECRET}"}},
        "gateway key": {"headers": {"X-Api-Key": SECRET}},
    }
    client = connect(**options[way])
    with pytest.raises(AuthenticationError) as caught:
        client.global_.health()
    error = caught.value
    things = client, client.base_url, auth, Token(SECRET), error, vars(error), pickle.dumps(error)
    shown = repr((*things, client.event.subscribe(), client.global_.health.with_response())) + caplog.text
    assert "is wrong" in shown and "GET /global/health" in shown
    for secret in (SECRET, peer.requests[0].headers.get("authorization", SECRET).split()[-1]):
        assert secret not in shown


@pytest.mark.parametrize(
    ("url", "options", "count"),
    [
        ("http://agents.example", {"password": SECRET}, 1),
        ("http://agents.example", {"auth": RefreshingToken(lambda: SECRET)}, 1),
        ("http://agents.example", {"auth": httpx.BasicAuth("a", SECRET)}, 1),
        ("http://agents.example", {"headers": {"Authorization": SECRET}}, 1),
        ("http://localhost.example", {"password": SECRET}, 1),
        ("http://agents.example", {}, 0),
        ("https://agents.example", {"password": SECRET}, 0),
        ("http://localhost:1", {"password": SECRET}, 0),
        ("http://[::1]:1", {"password": SECRET}, 0),
    ],
)
def test_plain_http_beyond_loopback_warns_once(connect, url, options, count):
    in_memory = httpx.MockTransport(lambda _: httpx.Response(200, json=HEALTH))
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        client = connect(url, transport=in_memory, **options)
        client.global_.health()
        client.with_options(timeout=5).global_.health()
    texts = [str(warning.message) for warning in caught if warning.category is UserWarning]
    assert len(texts) == count and all("plain HTTP" in text and SECRET not in text for text in texts)
