"""examples/web_service.py, as a browser would use it."""

import json
import os
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
from httpx_sse import connect_sse

from tests.support.manual import ROOT
from tests.support.runs import eventually, shell


@contextmanager
def service(server, project):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    env = os.environ | {"OPENCORVUS_SERVER_URL": server.url, "OPENCORVUS_SERVER_PASSWORD": server.password}
    command = [sys.executable, ROOT / "examples" / "web_service.py", str(port)]
    with (
        subprocess.Popen(command, cwd=project, env=env) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as http,
    ):

        def is_up():
            with suppress(httpx.ConnectError):
                return "<form>" in http.get("/").text

        try:
            eventually(is_up)
            yield http
        finally:
            process.terminate()


class Tab:
    """Does with the events what the page's script does."""

    def __init__(self):
        self.text, self.cursor, self.seen = "", None, []

    def follow(self, http, until):
        with connect_sse(http, "GET", "/chats/main/events", headers={"Last-Event-ID": self.cursor or ""}) as source:
            for frame in source.iter_sse():
                event, self.cursor = json.loads(frame.data), frame.id
                self.seen.append(event["type"])
                if event["type"] in ("reset", "text"):
                    self.text = self.text + event["text"] if event["type"] == "text" else ""
                if event["type"] == until:
                    return event


def test_a_run_survives_a_closed_tab_a_reload_and_a_restart(server, project, model):
    model.script(["Before.", shell("echo ran >> ran.txt")], "After.")
    tab, reloaded = Tab(), Tab()
    with service(server, project) as http:
        assert http.get("/chats/main/events").status_code == 204
        http.post("/chats/main/prompts", json={"text": "Go."}).raise_for_status()
        tab.follow(http, until="text")
        tab.follow(http, until="approval")
        reloaded.follow(http, until="approval")
        assert http.post("/chats/main/prompts", json={"text": "Again."}).status_code == 409
    assert "reset" not in tab.seen
    assert not (project / "ran.txt").exists()

    with service(server, project) as http:
        (request,) = http.get("/chats/main/requests").json()
        assert request["command"] == "echo ran >> ran.txt"
        tab.follow(http, until="approval")
        http.post(f"/chats/main/requests/{request['id']}", json={"allow": True}).raise_for_status()
        assert tab.follow(http, until="end") == reloaded.follow(http, until="end") == {"type": "end"}
    assert tab.text == reloaded.text == "Before.After."
    assert tab.seen.count("reset") == 1
    assert ((project / "ran.txt").read_text(), len(model.requests)) == ("ran\n", 2)
