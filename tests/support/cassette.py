"""Runs one test against the real OpenCorvus and against a recording of that.

    from tests.support.cassette import tape  # in the folder's conftest.py

    def test_something(tape):
        tape.model.script(...)                  # has no effect in a replay
        with tape.client(tape.project({"a.py": ""})) as client: ...

`[replay]` needs no server. `[opencorvus]` runs when OPENCORVUS_BIN_PATH is set, and with RECORD=1 it rewrites
tests/recordings/<the test's folder>/<the test>.jsonl.

The fixture `later` is the same, with the relay of tests/support/later in front of the server.

A replay keeps cause and effect, and not timing. Every write must be one that was recorded, body included, and
must be made once. A reply or an event is held back until the writes that came before it have been made.
"""

import asyncio
import base64
import json
import os
import re
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest

from opencorvus import AsyncOpenCorvus, OpenCorvus
from opencorvus.testing import Sandbox, ScriptedModel
from tests.support.later import PROGRAM
from tests.support.servers import access_to
from tests.support.sources import set_sources

RECORDINGS = Path(__file__).parents[1] / "recordings"
HAS_OPENCORVUS = bool(os.environ.get("OPENCORVUS_BIN_PATH"))
TAPES = ["replay", "opencorvus"] if HAS_OPENCORVUS else ["replay"]

_SANDBOX = pytest.StashKey[Sandbox]()
_LATER_SANDBOX = pytest.StashKey[Sandbox]()
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_HEADERS = ("content-type", "content-range", "content-disposition", "etag", "x-next-cursor-updated")
_USERS_TEXT = ("content", "patch", "lines")
_READ_BY_POST = "/artifact-read"
_PATIENCE = 30
_APPROVAL_CHECK = {
    r"GET /config\?": {"permission_mode": "ask"},
    r"GET /permission/history\?": [],
    r"GET /session/[^/]+/message\?.*\blimit=1\b": [],
}
_TOTALS = {f"{kind}_tasks": 0 for kind in ("total", "open", "running", "blocked", "completed", "failed", "cancelled")}
_NO_OTHER_TASK = {"project": {"id": "prj_1", "worktree": "/project"}, "summary": _TOTALS, "tasks": []}
_USUAL = _APPROVAL_CHECK | {
    r"GET /tasks\?.*\bstatus=active": _NO_OTHER_TASK,
    r"GET /config/providers\?": {"providers": [], "default": {}},  # a run reads the sizes of the models' contexts
    r"GET /global/health": {"healthy": True, "version": ""},  # a failure asks for the version, to name it in its error
}


def _trim(value, key=None):
    """Drop the server's prose and any credentials."""
    if isinstance(value, dict):
        return {name: item if name in _USERS_TEXT else _trim(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_trim(item) for item in value]
    if key == "apiKey":
        return "(secret)"
    return "(text omitted)" if isinstance(value, str) and len(value.split()) > 14 else value


class _Log:
    """Entries in the order in which they happened: `write`, `reply` and `event`, each with its request's key."""

    def __init__(self):
        self.entries = []
        self.aliases = {}  # what differs from run to run, and what stands for it in the file
        self.heard = set()
        self.lock = threading.RLock()

    def key(self, request):
        body = request.read().decode(errors="replace")
        with self.lock:
            for id in _UUID.findall(body):
                if id not in self.heard and id not in self.aliases:
                    self.aliases[id] = f"<uuid{sum(alias.startswith('<uuid') for alias in self.aliases.values())}>"
            # Where a stream resumes depends on timing.
            query = "&".join(f"{k}={v}" for k, v in request.url.params.multi_items() if not k.startswith("after"))
            return self.scrub(f"{request.method} {request.url.path}{'?' * bool(query)}{query} {body}".strip())

    def scrub(self, text):
        for real in sorted(self.aliases, key=len, reverse=True):
            text = text.replace(real, self.aliases[real]).replace(json.dumps(real)[1:-1], self.aliases[real])
        return text

    def restore(self, value):
        text = json.dumps(value)
        with self.lock:
            self.heard.update(_UUID.findall(text))
            for real, alias in self.aliases.items():
                text = text.replace(alias, json.dumps(real)[1:-1])
        return text


def _is_write(key):
    return not key.startswith("GET ") and _READ_BY_POST not in key


class _Recorder(_Log):
    def add(self, kind, key, **fields):
        with self.lock:
            self.heard.update(_UUID.findall(json.dumps(fields)))
            self.entries.append({kind: key, **fields})

    def begin(self, request):
        request.headers["accept-encoding"] = "identity"
        key = self.key(request)
        if _is_write(key):
            self.add("write", key)
        request.extensions["entries before"] = len(self.entries)
        return key

    def reply(self, key, request, response):
        """Record a reply whose body was read, or the start of an event stream."""
        fields = {
            "status": response.status_code,
            "headers": {h: response.headers[h] for h in _HEADERS if h in response.headers},
        }
        media_type = response.headers.get("content-type", "")
        if media_type.startswith("application/json") and "content-range" not in response.headers:
            fields["json"] = _trim(response.json())
            if key.startswith("GET /permission/history"):
                rows = (row for row in fields["json"] if row.get("mode"))
                fields["json"] = [{name: row[name] for name in ("session_id", "task_id", "mode")} for row in rows]
        elif not media_type.startswith("text/event-stream"):
            fields["base64"] = base64.b64encode(response.content).decode()
        with self.lock:
            # What happened while a read was under way may be missing from its reply.
            meanwhile = self.entries[request.extensions["entries before"] :]
            if not _is_write(key) and any("reply" not in entry for entry in meanwhile):
                fields["overtaken"] = True
            self.add("reply", key, **fields)

    def events(self, key, pending, chunk):
        *frames, pending = (pending + chunk).split(b"\n\n")
        for frame in frames:
            if frame.startswith(b"data:"):
                self.add("event", key, json=_trim(json.loads(frame[5:])))
        return pending

    def save(self, path, edit):
        lines, previous = [], {}
        for entry in filter(None, map(edit, list(self.entries))):
            if key := entry.get("reply"):
                entry, previous[key] = {"reply": key, "again": True} if previous.get(key) == entry else entry, entry
            line = self.scrub(json.dumps(entry, separators=(",", ":"))) + "\n"
            if not (entry.get("again") and lines[-1] == line):  # a poll that goes on seeing the same
                lines.append(line)
        for local in (Path(__file__).parents[3], Path(tempfile.gettempdir())):
            leaks = [line[:100] for line in lines if f'"{local}/' in line]
            assert not leaks, f"paths in {local} would be recorded: use tape.alias or tape.edit"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(lines), "utf-8")


class _Tee(httpx.SyncByteStream, httpx.AsyncByteStream):
    def __init__(self, recorder, key, stream):
        self._recorder, self._key, self._stream, self._pending = recorder, key, stream, b""

    def _note(self, chunk):
        self._pending = self._recorder.events(self._key, self._pending, chunk)
        return chunk

    def __iter__(self):
        return map(self._note, self._stream)

    async def __aiter__(self):
        async for chunk in self._stream:
            yield self._note(chunk)

    def close(self):
        self._stream.close()

    async def aclose(self):
        await self._stream.aclose()


class _Recording(httpx.BaseTransport, httpx.AsyncBaseTransport):
    def __init__(self, recorder, inner):
        self._recorder, self._inner = recorder, inner

    def _is_stream(self, key, response):
        if is_stream := response.headers.get("content-type", "").startswith("text/event-stream"):
            response.stream = _Tee(self._recorder, key, response.stream)
        return is_stream

    def handle_request(self, request):
        key = self._recorder.begin(request)
        response = self._inner.handle_request(request)
        if not self._is_stream(key, response):
            response.read()
        self._recorder.reply(key, request, response)
        return response

    async def handle_async_request(self, request):
        await request.aread()
        key = self._recorder.begin(request)
        response = await self._inner.handle_async_request(request)
        if not self._is_stream(key, response):
            await response.aread()
        self._recorder.reply(key, request, response)
        return response

    def close(self):
        self._inner.close()

    async def aclose(self):
        await self._inner.aclose()


class _Player(_Log):
    def __init__(self, path):
        super().__init__()
        previous = {}
        for line in path.read_text("utf-8").splitlines():
            entry = json.loads(line)
            if key := entry.get("reply"):
                entry = previous[key] = previous[key] if entry.get("again") else entry
            self.entries.append(entry)
        self.unmade = self.where("write")
        self.faults = []
        self._used = set()
        self._clock = -1

    def where(self, kind, key=None):
        return [at for at, entry in enumerate(self.entries) if kind in entry and key in (None, entry[kind])]

    def fault(self, text):
        self.faults.append(text)
        raise AssertionError(text)

    def write(self, key):
        with self.lock:
            if not (places := [at for at in self.unmade if self.entries[at]["write"] == key]):
                self.fault(f"the recording has no further write {key[:500]}")
            self.unmade.remove(places[0])
            self._clock = max(self._clock, places[0])

    def release(self, at):
        """The entry, if all that led to it has been done."""
        with self.lock:
            if self.unmade and self.unmade[0] < at:
                return None
            self._clock = max(self._clock, at)
            return self.entries[at]

    def usual_reply(self, key):
        """The reply to a check before work, if the recording has none by now: the server asks, and is idle."""
        with self.lock:
            if not any(not self.unmade or at < self.unmade[0] for at in self.where("reply", key)):
                return next((reply for read, reply in _USUAL.items() if re.match(read, key)), None)

    def choose(self, key):
        """The place of the reply to give now. A read gets the next state that is due, or else the latest."""
        with self.lock:
            places = self.where("reply", key)
            due = [at for at in places if not self.unmade or at < self.unmade[0]]
            if not places and not _is_write(key):
                self.fault(f"the recording has no read {key[:500]}")
            if _is_write(key) or not {"json", "base64"} & self.entries[places[0]].keys():
                choice = [at for at in due if at not in self._used]
            else:
                ahead = [at for at in due if at > self._clock]
                choice = [at for at in ahead if "overtaken" not in self.entries[at]] or due[-1:]
            self._used.update(choice[:1])
            return choice[0] if choice else None


class _Events(httpx.SyncByteStream, httpx.AsyncByteStream):
    """The events of one connection. It sends comments while it waits, so that its reader can notice a close."""

    def __init__(self, player, key, start):
        end = min((at for at in player.where("reply", key) if at > start), default=len(player.entries))
        self._player, self._places = player, [at for at in player.where("event", key) if start < at < end]

    def _next(self):
        if self._places and (entry := self._player.release(self._places[0])):
            self._places.pop(0)
            return 0, f"data: {self._player.restore(entry['json'])}\n\n".encode()
        return 0.01, b":\n\n"

    def __iter__(self):
        while True:
            pause, frame = self._next()
            time.sleep(pause)
            yield frame

    async def __aiter__(self):
        while True:
            pause, frame = self._next()
            await asyncio.sleep(pause)
            yield frame


class _Replay(httpx.BaseTransport, httpx.AsyncBaseTransport):
    def __init__(self, player):
        self._player, self._closed = player, False

    def _attempts(self, request):
        """None for as long as the reply is not due, and then the reply."""
        player, key, deadline = self._player, self._player.key(request), time.monotonic() + _PATIENCE
        if _is_write(key):
            player.write(key)
        elif (usual := player.usual_reply(key)) is not None:
            yield httpx.Response(200, json=usual)
        while (at := player.choose(key)) is None:
            if self._closed:
                raise httpx.ReadError("closed")
            if time.monotonic() > deadline:
                player.fault(f"no reply to {key[:500]} became due")
            yield None
        entry = player.release(at)
        if "json" in entry:
            body = {"content": player.restore(entry["json"])}
        elif "base64" in entry:
            body = {"content": base64.b64decode(entry["base64"])}
        else:
            body = {"stream": _Events(player, key, at)}
        yield httpx.Response(entry["status"], headers=entry["headers"], **body)

    def handle_request(self, request):
        for response in self._attempts(request):
            if response is not None:
                return response
            time.sleep(0.005)

    async def handle_async_request(self, request):
        await request.aread()
        for response in self._attempts(request):
            await asyncio.sleep(0.005 * (response is None))
            if response is not None:
                return response

    def close(self):
        self._closed = True

    async def aclose(self):
        self.close()


class Tape:
    """Makes a test's projects and clients.

    Attributes:
        live: Whether there is a server. Only then does it change files, and only then is `model` asked.
        edit: Takes each entry before it is saved, and returns it, a trimmed one, or None to leave it out.
    """

    def __init__(self, log, model, folder, sandbox=None):
        self.live = sandbox is not None
        self.model = model
        self.sandbox = sandbox
        self.edit = lambda entry: entry
        self._log, self._folder, self._projects = log, folder, 0

    def alias(self, real, name):
        """Keep a path, or other text that differs from run to run, out of the recording."""
        self._log.aliases[str(real)] = f"<{name}>"

    def mark(self, name):
        """Call this after changing the server's state behind the client's back, as by editing a project's file."""
        if isinstance(self._log, _Recorder):
            self._log.add("write", f"MARK {name}")
        elif not self.live:
            self._log.write(f"MARK {name}")

    def project(self, files=None):
        """A git repository with these files committed. In a replay it is a plain folder that holds them."""
        self._projects += 1
        if self.live:
            directory = self.sandbox.project(files)
        else:
            directory = self._folder.resolve() / f"project{self._projects}"
            for name, content in (files or {"README.md": "# Scratch project\n"}).items():
                (directory / name).parent.mkdir(parents=True, exist_ok=True)
                (directory / name).write_bytes(content.encode() if isinstance(content, str) else content)
        self.alias(directory, f"project{self._projects}")
        return directory

    def client(self, directory=None, *, own_server=True, **options):
        """With `own_server=False`, the client does not know that the SDK started the server."""
        return self._connect(OpenCorvus, httpx.HTTPTransport, directory or self.project(), options, own_server)

    def async_client(self, directory=None, **options):
        return self._connect(AsyncOpenCorvus, httpx.AsyncHTTPTransport, directory or self.project(), options)

    def _connect(self, cls, transport, directory, options, own_server=True):
        if not self.live:
            access = {"base_url": "http://localhost", "kind": "opencorvus", "transport": _Replay(self._log)}
            with pytest.MonkeyPatch.context() as patch:
                set_sources(patch, assumed_approvals="ask" if own_server else None)
                return cls(**access | {"directory": directory} | options)
        if isinstance(self._log, _Recorder):
            options = {"transport": _Recording(self._log, transport()), **options}
        if not own_server:
            return cls(**access_to(self.sandbox.server, directory) | options)
        return (self.sandbox.client if cls is OpenCorvus else self.sandbox.async_client)(directory, **options)


def opencorvus_sandbox(config):
    """The OpenCorvus server that these tests share. It asks for approvals."""
    return _shared_sandbox(config, _SANDBOX, dict)


def later_options():
    """The server options that start OpenCorvus behind the relay of tests/support/later."""
    earlier = os.environ.get("OPENCORVUS_EARLIER_BIN_PATH") or os.environ["OPENCORVUS_BIN_PATH"]
    return {"executable": PROGRAM, "env": {"OPENCORVUS_EARLIER_BIN_PATH": earlier}}


def later_sandbox(config):
    """`opencorvus_sandbox` behind the relay."""
    return _shared_sandbox(config, _LATER_SANDBOX, later_options)


def _shared_sandbox(config, key, options):
    if not HAS_OPENCORVUS:
        pytest.skip("needs OpenCorvus: set OPENCORVUS_BIN_PATH")
    if key not in config.stash:
        config.stash[key] = Sandbox(kind="opencorvus", **options())
        config.add_cleanup(config.stash[key].close)
    return config.stash[key]


@pytest.fixture(params=TAPES)
def tape(request, tmp_path):
    with _taping(request, tmp_path, opencorvus_sandbox) as tape:
        yield tape


@pytest.fixture(params=["replay", "opencorvus"] if HAS_OPENCORVUS else ["replay"])
def later(request, tmp_path):
    with _taping(request, tmp_path, later_sandbox) as tape:
        yield tape


@contextmanager
def _taping(request, tmp_path, sandbox_of):
    cases = [part for part in request.node.callspec.id.split("-") if part != request.param]
    path = RECORDINGS / request.path.parent.name / f"{'-'.join([request.node.originalname[5:], *cases])}.jsonl"
    failed_before = request.session.testsfailed
    with ExitStack() as stack:
        if request.param == "replay":
            log = _Player(path)
            tape = Tape(log, stack.enter_context(ScriptedModel()), tmp_path)
        else:
            sandbox = sandbox_of(request.config)
            stack.callback(sandbox.reset)
            log = _Recorder() if os.environ.get("RECORD") else _Log()
            tape = Tape(log, sandbox.model, tmp_path, sandbox)
            log.aliases |= {str(Path(sandbox.server.directory).parent): "/sandbox", sandbox.model.url: "<model>"}
        tape.alias(tmp_path, "tmp")
        yield tape
        if request.session.testsfailed == failed_before:
            if isinstance(log, _Recorder):
                log.save(path, tape.edit)
            elif isinstance(log, _Player):
                assert not log.faults
                assert not [log.entries[at]["write"][:200] for at in log.unmade], "recorded writes were not made"
