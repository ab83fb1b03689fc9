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


def is_opencode2(http):
    if not hasattr(http, "is_opencode2"):
        reply = http.get("/api/info")
        http.is_opencode2 = reply.is_success and "json" in reply.headers["content-type"]
    return http.is_opencode2


def api(http, method, path, json=None, **query):
    """The `data` of a reply of OpenCode 2, about the project that `http` is for."""
    query["location[directory]"] = http.params["directory"]
    reply = http.send(httpx.Request(method, http.base_url.join(f"/api{path}"), params=query, json=json))
    return reply.raise_for_status().json()["data"] if reply.raise_for_status().content else None


def health_path(line):
    return "/api/info" if line == "opencode2" else "/global/health"


def configured_username(server, directory):
    """The `username` setting that the server uses in a project."""
    with connect(server, directory) as http:
        if not is_opencode2(http):
            return http.get("/config").json()["username"]
        documents = http.get("/api/config", params={"location[directory]": str(directory)}).json()
        return [name for each in documents if (name := each.get("info", {}).get("username"))][-1]


def new_session(http, **body):
    """The id of a session that the SDK did not make."""
    if not is_opencode2(http):
        return http.post("/session", json={"kind": "assistant", **body}).json()["id"]
    return api(http, "POST", "/session", {"location": {"directory": http.params["directory"]}, **body})["id"]


def session_path(http, session_id):
    return f"{'/api' * is_opencode2(http)}/session/{session_id}"


def stored_messages(http, session_id, role):
    """A session's messages of one role, the oldest first, as the server has them."""
    if is_opencode2(http):
        return api(http, "GET", f"/session/{session_id}/message", type=role, order="asc", limit=200)
    return [each for each in http.get(f"/session/{session_id}/message").json() if each["info"]["role"] == role]


def answer_approval(http, request, allow, message="No."):
    if is_opencode2(http):
        body = {"decision": "once"} if allow else {"decision": "reject", "message": message}
        return api(http, "POST", f"/session/{request['sessionID']}/permission/{request['id']}/reply", body)
    corvus = {"decision": "allow_once" if allow else "deny"}
    body = corvus if "toolName" in request else {"reply": "once" if allow else "reject"}
    body |= {"message": message} if message and not allow else {}
    return http.post(f"/permission/{request['id']}/reply", json=body).raise_for_status()


def approvals(http):
    """The project's open approvals. OpenCorvus lists every project's, with those that earlier tests' turns left."""
    if is_opencode2(http):
        return api(http, "GET", "/permission/request")
    listed = http.get("/permission").json()
    if not any("projectID" in request for request in listed):
        return listed
    project = http.get("/project/current").json()["id"]
    return [request for request in listed if request["projectID"] == project]


def _action_of(request):
    """What a request of OpenCode 2 is for, by the name that the other servers use."""
    return "bash" if request["action"] == "shell" else request["action"]


class Turn:
    """A prompt that runs in the background, in a new session."""

    def __init__(self, http, text="go", **body):
        self.http = http
        self.session = new_session(http, title="Test")
        pool = ThreadPoolExecutor(1)
        if is_opencode2(http):
            if agent := body.get("agent"):
                api(http, "POST", f"/session/{self.session}/agent", {"agent": agent})
            if model := body.get("model"):
                reference = {"providerID": model["providerID"], "id": model["modelID"]}
                reference |= {"variant": body["variant"]} if "variant" in body else {}
                api(http, "POST", f"/session/{self.session}/model", {"model": reference})
            api(http, "POST", f"/session/{self.session}/prompt", {"text": text})
            self.reply = pool.submit(http.post, f"/api/experimental/session/{self.session}/wait")
        else:
            body["parts"] = [{"type": "text", "text": text}]
            self.reply = pool.submit(http.post, f"/session/{self.session}/message", json=body)
        pool.shutdown(wait=False)

    def finish(self, allow=False):
        """Answer every permission request alike until the turn ends, and return what each was for."""
        asked = {}

        def done():
            for request in approvals(self.http):
                if request["id"] in asked:  # OpenCorvus can list a request for a moment after its answer
                    continue
                asked[request["id"]] = request.get("permission") or request.get("toolName") or _action_of(request)
                answer_approval(self.http, request, allow, "No." if is_opencode2(self.http) else None)
            return self.reply.done()

        until(done)
        return list(asked.values())

    @property
    def info(self):
        reply = self.reply.result().raise_for_status()
        return self.messages()[-1] if is_opencode2(self.http) else reply.json()["info"]

    def messages(self):
        return stored_messages(self.http, self.session, "assistant")

    @property
    def was_aborted(self):
        if is_opencode2(self.http):  # A turn that is interrupted very early has no assistant message there.
            return api(self.http, "GET", f"/session/{self.session}/message")[0].get("outcome") == "interrupted"
        return self.messages()[-1]["info"]["error"]["name"] == "MessageAbortedError"

    def parts(self, type):
        self.reply.result()
        key = "content" if is_opencode2(self.http) else "parts"
        return [part for message in self.messages() for part in message[key] if part["type"] == type]

    @property
    def text(self):
        return "".join(part["text"] for part in self.parts("text"))
