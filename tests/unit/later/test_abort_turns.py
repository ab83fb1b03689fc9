"""The step of a server's shutdown that aborts its turns."""

import sys

import httpx
import pytest

from opencorvus.testing import Sandbox, stall
from tests.support.cassette import later_options

pytestmark = [pytest.mark.only("opencorvus"), pytest.mark.relayed]


def test_a_program_with_no_watchdog_starts_it_and_aborts_the_turns_of_every_project(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with Sandbox(kind="opencorvus", **later_options()) as box, box.client() as client:
        box.model.script(gate := stall())
        thread, server = client.threads.start(), box.server
        thread.enqueue("Go.")
        gate.wait()
        server._abort_turns()
        asked = {"auth": (server.username, server.password), "params": {"directory": client.directory}}
        statuses = httpx.get(f"{server.url}/session/status", trust_env=False, timeout=60, **asked).json()
        assert statuses.get(thread.id, {"type": "idle"})["type"] in ("idle", "terminal")
