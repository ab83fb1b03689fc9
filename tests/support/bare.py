"""Turns over bare HTTP, for tests of the servers and the scripted model that must not depend on the run machinery."""

import time
from concurrent.futures import ThreadPoolExecutor

import httpx


def connect(server, directory):
    auth = (server.username, server.password)
    params = {"directory": str(directory)}
    return httpx.Client(base_url=server.url, auth=auth, params=params, timeout=120, trust_env=False)


def until(condition, timeout=90):
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition did not come true in time"
        time.sleep(0.05)
    return value


def approvals(http):
    """The project's open approvals. OpenCorvus lists every project's, with those that earlier tests' turns left."""
    listed = http.get("/permission").json()
    if not any("projectID" in request for request in listed):
        return listed
    project = http.get("/project/current").json()["id"]
    return [request for request in listed if request["projectID"] == project]


class Turn:
    """A prompt that runs in the background, in a new session."""

    def __init__(self, http, text="go", **body):
        self.http = http
        self.session = http.post("/session", json={"kind": "assistant", "title": "Test"}).json()["id"]
        body["parts"] = [{"type": "text", "text": text}]
        pool = ThreadPoolExecutor(1)
        self.reply = pool.submit(http.post, f"/session/{self.session}/message", json=body)
        pool.shutdown(wait=False)

    def finish(self, allow=False):
        """Answer every permission request alike until the turn ends, and return what each was for."""
        asked = {}

        def done():
            for request in approvals(self.http):
                if request["id"] in asked:  # OpenCorvus can list a request for a moment after its answer
                    continue
                asked[request["id"]] = request.get("permission") or request["toolName"]
                corvus = {"decision": "allow_once" if allow else "deny"}
                body = corvus if "toolName" in request else {"reply": "once" if allow else "reject"}
                self.http.post(f"/permission/{request['id']}/reply", json=body).raise_for_status()
            return self.reply.done()

        until(done)
        return list(asked.values())

    @property
    def info(self):
        return self.reply.result().raise_for_status().json()["info"]

    def messages(self):
        found = self.http.get(f"/session/{self.session}/message").json()
        return [message for message in found if message["info"]["role"] == "assistant"]

    def parts(self, type):
        self.reply.result()
        return [part for message in self.messages() for part in message["parts"] if part["type"] == type]

    @property
    def text(self):
        return "".join(part["text"] for part in self.parts("text"))
