"""OpenCode 2 as if it ran in a container: with its own network, its own disk and none of the SDK's plugins.

    from tests.support.remote import _remote_server, remote  # in the folder's conftest.py

    def test_something(remote):
        remote.model.script("Hello.")
        with remote.client() as client: ...

bubblewrap makes the namespaces. Only two things cross them, each through a Unix socket: connections from `remote.url`
to the server, and the server's connections to the scripted model. Each test gets an empty `remote.directory`, which
exists only inside. `remote.run` runs a shell line there, to prepare files or to look at them.

This file is also the program that runs inside.
"""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest

_HOME = "/tmp/home"
_SOCKETS = "/tmp/sockets"


def _forward(listener, family, address):
    """Pass each connection of a listener on to an address, in the background."""

    def pump(source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)
        for each in (source, sink):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def serve(near):
        with near, socket.socket(family) as far, suppress(OSError):
            far.connect(address)
            for each in (near, far):
                if each.family == socket.AF_INET:
                    each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            back = threading.Thread(target=pump, args=(far, near), daemon=True)
            back.start()
            pump(near, far)
            back.join()

    def accept():
        with suppress(OSError):
            while True:
                threading.Thread(target=serve, args=(listener.accept()[0],), daemon=True).start()

    threading.Thread(target=accept, daemon=True).start()


class RemoteServer:
    """A running server with its scripted model. `url` is a port on this machine that leads to it."""

    def __init__(self, stack, program, model):
        from opencorvus.testing import isolated_env

        self.model, self.password, self.directory = model, secrets.token_hex(16), _HOME
        sockets = stack.enter_context(tempfile.TemporaryDirectory())
        home = Path(sockets, "home")
        config = model.config() | {"plugins": [f"-opencode.provider.{name}" for name in ("ollama", "lmstudio", "vllm")]}
        env = {name: value.replace(str(home), _HOME) for name, value in isolated_env(home).items() if value is not None}
        env |= {"PATH": os.environ["PATH"], "OPENCODE_CONFIG_CONTENT": json.dumps(config)}
        env |= {"OPENCODE_SERVER_PASSWORD": self.password}
        model_port = urlsplit(model.url).port
        for_model = stack.enter_context(socket.create_server(f"{sockets}/model", family=socket.AF_UNIX))
        _forward(for_model, socket.AF_INET, ("127.0.0.1", model_port))

        program = os.path.realpath(program)
        command = ["bwrap", "--unshare-net", "--unshare-pid", "--die-with-parent", "--ro-bind", "/", "/"]
        command += ["--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp", "--dir", _HOME, "--chdir", _HOME]
        for path in (__file__, program, sys.prefix):  # These may be in the folder that was just hidden.
            command += ["--ro-bind", path, path] if path.startswith("/tmp/") else []
        command += ["--bind", sockets, _SOCKETS, sys.executable, "-I", __file__, program, str(model_port)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self._process = stack.enter_context(subprocess.Popen(command, env=env, **pipes))
        assert self._process.stdout.readline() == "ready\n", "the server did not start in its namespaces"

        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        _forward(listener, socket.AF_UNIX, f"{sockets}/server")
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"

    def run(self, line):
        """Run a shell line in `directory`, beside the server, and return its output."""
        print(json.dumps([line, self.directory]), file=self._process.stdin, flush=True)
        status, output = json.loads(self._process.stdout.readline())
        assert status == 0, output
        return output

    def new_project(self):
        self.directory = self.run("mktemp -d /tmp/project-XXXXXX").strip()

    def access(self, **options):
        """The options of a client of this server."""
        return {
            "base_url": self.url,
            "kind": "opencode",
            "password": self.password,
            "directory": self.directory,
        } | options

    def client(self, **options):
        from opencorvus import OpenCorvus

        return OpenCorvus(**self.access(**options))

    def async_client(self, **options):
        from opencorvus import AsyncOpenCorvus

        return AsyncOpenCorvus(**self.access(**options))


@pytest.fixture(scope="module")
def _remote_server():
    from opencorvus.testing import ScriptedModel
    from tests.conftest import _program

    if not shutil.which("bwrap"):
        pytest.skip("a server in its own namespaces needs bubblewrap (bwrap) on the path")
    with ExitStack() as stack:
        yield RemoteServer(stack, _program("opencode2"), stack.enter_context(ScriptedModel()))


@pytest.fixture
def remote(_remote_server):
    _remote_server.new_project()
    yield _remote_server
    errors = list(_remote_server.model.errors)
    _remote_server.model.reset()
    assert not errors


def _serve_inside(program, model_port):
    """Start the server, and run the shell lines that come on stdin until it closes."""
    _forward(socket.create_server(("127.0.0.1", int(model_port))), socket.AF_UNIX, f"{_SOCKETS}/model")
    command = [program, "serve", "--stdio", "--hostname", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        port = urlsplit(json.loads(server.stdout.readline())["url"]).port
        _forward(socket.create_server(f"{_SOCKETS}/server", family=socket.AF_UNIX), socket.AF_INET, ("127.0.0.1", port))
        print("ready", flush=True)
        for line, folder in map(json.loads, sys.stdin):
            done = subprocess.run(line, shell=True, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
            print(json.dumps([done.returncode, (done.stdout + done.stderr).decode(errors="replace")]), flush=True)


if __name__ == "__main__":
    _serve_inside(*sys.argv[1:])
