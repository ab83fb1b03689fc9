"""Telling the lines of OpenCorvus apart, and failures on a release that the SDK does not know."""

import re
from pathlib import Path

import httpx
import pytest

from opencorvus import BadRequestError, OpenCorvus, ProtocolViolationError, ServerStartError, start_server
from opencorvus._backends import launcher_for
from opencorvus._backends.opencorvus.release_lines import is_later_line
from opencorvus._core.io import drive
from opencorvus._core.versions import KNOWN
from tests.support.programs import program

ROOT = Path(__file__).parents[3]
NEWER, OLDER = "is newer than any release that this SDK knows", "is older than the oldest release"


def client_of(version, replies, kind="opencorvus"):
    health = {"healthy": True, "version": version, **({"paths": {}} if kind == "opencorvus" else {})}

    def answer(request):
        status, body = ({"/global/health": (200, health)} | replies).get(request.url.path, (404, {}))
        return httpx.Response(status, json=body)

    return OpenCorvus("http://localhost", directory="/project", transport=httpx.MockTransport(answer))


@pytest.mark.parametrize(
    ("version", "description", "connect", "later"),
    [
        ("0.0.52-beta", "Search.", 404, False),
        ("local", "Search.", 404, False),
        ("0.0.64-beta", "Search.", 404, True),
        ("local", "Copy refs into exact_refs.", 404, True),
        ("local", "Search.", 400, True),
    ],
)
def test_the_line_is_told_by_the_number_or_by_what_the_server_does(version, description, connect, later):
    tools = [{"id": "capability_search", "description": description}]
    with client_of(version, {"/experimental/tool": (200, tools), "/mcp/connect": (connect, {})}) as client:
        assert drive(is_later_line(client._runtime)) is later


@pytest.mark.parametrize(
    ("kind", "version", "remark"),
    [
        ("opencorvus", "0.2.0", f"OpenCorvus 0.2.0 {NEWER}"),
        ("opencorvus", "0.0.46-beta", f"OpenCorvus 0.0.46-beta {OLDER}"),
        ("opencode", "1.20.0", f"OpenCode 1.20.0 {NEWER}"),
        ("opencode", "2.6.7", f"OpenCode 2.6.7 {NEWER}"),
        ("opencode", "1.14.0", f"OpenCode 1.14.0 {OLDER}"),
        ("opencorvus", "0.1.56", None),
        ("opencorvus", "local", None),
        ("opencode", "1.15.13", None),
    ],
)
def test_a_failure_names_a_release_that_is_not_known(kind, version, remark):
    with client_of(version, {"/session": (400, {"name": "Bad"}), "/path": (200, [])}, kind) as client:
        client.info()
        with pytest.raises(BadRequestError) as refused:
            client.threads.start()
        with pytest.raises(ProtocolViolationError) as misread:
            client.path.get()
    for text in (str(refused.value), str(misread.value)):
        assert text.count(remark) == 1 if remark else "this SDK" not in text


@pytest.mark.parametrize(("version", "named"), [("0.3.0", True), ("0.1.56", False)])
def test_a_failed_start_names_a_release_that_is_not_known(tmp_path, version, named):
    body = f'[ "$1" = --version ] && echo {version} && exit; echo "unknown flag"; exit 1'
    with pytest.raises(ServerStartError, match="unknown flag") as caught:
        start_server(executable=program(tmp_path / "opencorvus", body), directory=tmp_path)
    assert (f"OpenCorvus {version} {NEWER}" in str(caught.value)) is named


@pytest.mark.parametrize(
    ("reported", "follows"),
    [
        ({"permission_mode": "ask"}, True),
        ({"permission_mode": "ask", "experimental": {"other": 1}}, True),
        ({"permission_mode": "ask", "experimental": {"continue_loop_on_deny": False}}, False),
        ({"permission_mode": "full_access"}, False),
        ({}, False),
    ],
)
def test_only_the_dropped_setting_may_be_missing(reported, follows):
    assert launcher_for("opencorvus").enforces_approvals("ask", {}, reported) is follows


def test_the_known_releases_are_those_of_the_tests_and_the_manual():
    assert re.search(r"OPENCODE1_VERSION := (\S+)", (ROOT / "Makefile").read_text("utf-8"))[1] == KNOWN["opencode1"].run
    manual = (ROOT / "docs/compatibility.md").read_text("utf-8")
    assert [version for known in KNOWN.values() for version in known[1:] if version not in manual] == []
