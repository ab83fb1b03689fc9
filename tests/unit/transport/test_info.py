"""`client.info()`, `opencorvus.meta` and the log."""

import hashlib
import json
import logging
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from opencorvus import AuthenticationError, ProtocolViolationError, ServerInfo, meta
from opencorvus._core.info import compare
from tests.support.loopback import reply
from tests.unit.transport.samples import HEALTH, session

PATHS = {"data": "/d", "database": "/d/db", "home": "/h"}


@pytest.mark.parametrize(
    ("report", "kind", "compatibility"),
    [
        ({"healthy": True, "version": meta.SERVER_VERSION, "paths": PATHS}, "opencorvus", "same"),
        ({"healthy": True, "version": f"{meta.SERVER_VERSION}-beta", "paths": PATHS}, "opencorvus", "same"),
        ({"healthy": True, "version": "99.0.0", "paths": PATHS}, "opencorvus", "newer"),
        ({"healthy": False, "version": "0.0.1", "paths": PATHS}, "opencorvus", "older"),
        ({"healthy": True, "version": "local", "paths": PATHS}, "opencorvus", "unknown"),
        ({"healthy": True, "version": "1.19.5"}, "opencode", "unknown"),
    ],
)
def test_info(client, peer, report, kind, compatibility):
    peer.script(reply(report))
    assert client.info() == ServerInfo(kind, report["version"], report["healthy"], meta.SERVER_VERSION, compatibility)
    assert [request.path for request in peer.requests] == ["/global/health"]


def test_versions_compare_as_numbers():
    rising = ["0.0.9", "0.0.48", "0.0.49-beta", "v0.0.50+x", "0.0.100", "0.1.0", "1.0.0"]
    for index, version_ in enumerate(rising):
        expected = ["newer"] * index + ["same"] + ["older"] * (len(rising) - index - 1)
        assert [compare(version_, other) for other in rising] == expected


def test_info_finds_opencodes_user_and_later_calls_keep_it(connect, peer):
    opencode = "Basic b3BlbmNvZGU6cA=="
    peer.script(lambda each: each.reply(HEALTH, 200 if each.headers["authorization"] == opencode else 401))
    client = connect(password="p")
    assert client.info().kind == "opencode" and client.global_.health().healthy and len(peer.requests) == 3
    with pytest.raises(AuthenticationError):
        connect(password="wrong").info()


def test_info_refuses_another_kind_of_server(client, peer):
    peer.script(reply({"status": "ok"}))
    with pytest.raises(ProtocolViolationError, match="neither"):
        client.info()


def test_meta():
    contract = (Path(__file__).parents[3] / "openapi.json").read_bytes()
    assert version("opencorvus-sdk") == meta.SDK_VERSION
    assert json.loads(contract)["info"]["version"] == meta.SERVER_VERSION
    assert hashlib.sha256(contract).hexdigest() == meta.CONTRACT_HASH


def test_the_log_has_each_attempt_and_no_content(client, peer, caplog):
    peer.script(reply(status=503), reply(session(), headers={"x-opencorvus-request-id": "req-1"}))
    caplog.set_level(logging.DEBUG, "opencorvus")
    client.session.get("ses_1")
    client.session.create(kind="assistant", title="private")
    lines = [record.getMessage() for record in caplog.records if record.name == "opencorvus"]
    starts = ["GET /session/ses_1: 503", "session.get: retry 1 of 2", "GET /session/ses_1: 200", "POST /session: 200"]
    assert all(line.startswith(start) for line, start in zip(lines, starts, strict=True))
    assert lines[2].endswith("req-1") and "private" not in caplog.text


@pytest.mark.parametrize(
    ("level", "setup", "lines"),
    [("", "", 0), ("debug", "", 2), (" DEBUG", "import logging; logging.basicConfig()", 2), ("error", "", 0)],
)
def test_the_environment_turns_the_log_on(peer, level, setup, lines):
    program = f"{setup}\nimport opencorvus\nfor _ in 'ab': opencorvus.OpenCorvus({peer.url!r}).global_.health()"
    env = os.environ | {"OPENCORVUS_LOG": level}
    done = subprocess.run([sys.executable, "-c", program], env=env, capture_output=True, text=True, check=True)
    assert not done.stdout and done.stderr.count("GET /global/health: 200") == len(done.stderr.splitlines()) == lines


def test_an_unknown_level_is_named(connect, monkeypatch, caplog):
    monkeypatch.setenv("OPENCORVUS_LOG", "loud")
    connect()
    assert "OPENCORVUS_LOG must be debug" in caplog.text
