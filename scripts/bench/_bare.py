"""The bare HTTP requests that do the work of a run, on each line of servers."""

from __future__ import annotations

from typing import Any, NamedTuple

import httpx

from opencorvus.testing import Sandbox


class Post(NamedTuple):
    path: str
    body: dict[str, Any] | None = None


def is_opencode2(sandbox: Sandbox) -> bool:
    return sandbox.server._facts.line == "opencode2"


class BareRequests:
    """Describes the requests, so that a sync and an async httpx client can send the same ones.

    Attributes:
        access: The arguments for an httpx client.
        sessions: The path under which the sessions are.
        create: The request that creates a session.
    """

    def __init__(self, sandbox: Sandbox) -> None:
        server, directory = sandbox.server, str(sandbox.server.directory)
        self._is_opencode2 = is_opencode2(sandbox)
        self.access: dict[str, Any] = {
            "base_url": server.url,
            "auth": (server.username, server.password),
            "params": {} if self._is_opencode2 else {"directory": directory},
            "limits": httpx.Limits(max_connections=None),
            "timeout": None,
            "trust_env": False,
        }
        self.sessions = "/api/session" if self._is_opencode2 else "/session"
        place = {"location": {"directory": directory}} if self._is_opencode2 else {"kind": "assistant"}
        self.create = Post(self.sessions, {"title": "Benchmark", **place})

    def session_id(self, reply: httpx.Response) -> str:
        return str((reply.json()["data"] if self._is_opencode2 else reply.json())["id"])

    def turn(self, session_id: str, text: str) -> list[Post]:
        """Return the requests that send a prompt and wait for the end of its turn."""
        path = f"{self.sessions}/{session_id}"
        if self._is_opencode2:
            return [Post(f"{path}/prompt", {"text": text}), Post(f"/api/experimental/session/{session_id}/wait")]
        return [Post(f"{path}/message", {"parts": [{"type": "text", "text": text}]})]
