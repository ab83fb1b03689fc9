"""`confine=`, against files, made-up keys and loopback servers that the tests set up."""

import json
import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from opencorvus import Confinement, Policy, UnsupportedError, approve_all
from opencorvus.testing import Sandbox, call, isolated_env
from tests.support.runs import delegate, eventually, shell

KEY = "made-up-key-4711"
FILES = {
    "README.md": "# Hello\n",
    "private/notes.md": KEY,
    "conf/.env": f"TOKEN={KEY}-of-the-project",
    "test_it.py": "def test_it(tmp_path):\n    (tmp_path / 'a').write_text('a')\n",
}


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    return tmp_path_factory.mktemp("shelf")


@pytest.fixture(scope="module")
def home_env(tmp_path_factory):
    return isolated_env(tmp_path_factory.mktemp("user") / "home")


@pytest.fixture(scope="module")
def box(agent_session_sandbox, kind, shelf, home_env):
    confine = Confinement(writable=[shelf], hidden=["private"], env=["WANTED"])
    env = home_env | {"ANTHROPIC_API_KEY": KEY, "WANTED": "passed-on"}
    with Sandbox(agent_session_sandbox.model, kind=kind, confine=confine, env=env) as box:
        yield box


@pytest.fixture(scope="module")
def project(box):
    return box.project(FILES)


@pytest.fixture(scope="module")
def home(box, home_env):
    home = Path(home_env["HOME"])
    (home / ".ssh").mkdir()
    (home / ".ssh" / "id_made_up").write_text(KEY)
    return home


@pytest.fixture
def run(box, project, model):
    """Runs each step with everything approved, and returns the calls. The model is never told a key."""

    def run(*steps, client=None, **options):
        model.script(*steps, "Done.")
        with box.client(project) as own:
            result = (client or own).threads.start(on_approval=approve_all, **options).run("Go.", timeout=240)
        told = json.dumps([request.body for request in model.requests])
        assert (KEY in told, box.server.password in told) == (False, False)
        return result.tool_calls

    return run


@pytest.fixture
def site():
    """Makes loopback web servers. Each keeps the paths that it was asked for, and may redirect `/away`."""
    servers = []

    def start(away=None):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                server.asked.append(self.path)
                self.send_response(302 if self.path == "/away" else 200)
                self.send_header("Location", away or "/page")
                self.send_header("Content-Length", "6")
                self.end_headers()
                self.wfile.write(b"A page")

            def log_message(self, *args):
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.asked, server.host = [], f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


def test_ordinary_work_goes_on(run, project, shelf):
    def double(number: int) -> int:
        """Double a number."""
        return 2 * number

    used = run(
        shell(f"{sys.executable} -m pytest -q -p no:cacheprovider -p no:opencorvus test_it.py"),
        shell(f"echo $WANTED > made.txt; echo 1 > /tmp/kept; echo 2 > {shelf}/out; git status --short | grep made"),
        [shell("cat /tmp/kept; exit 3"), call("write", filePath=str(project / "new.txt"), content="New")],
        call("read", filePath=str(project / "made.txt")),
        call("double", number=21),
        tools=[double],
    )
    assert [each.error for each in used] == [None] * 6
    for each, expected in zip(used, ("1 passed", "?? made.txt", "1", "", "passed-on", "42"), strict=True):
        assert expected in each.output
    assert ((shelf / "out").read_text(), (project / "new.txt").read_text()) == ("2\n", "New")
    eventually(lambda: not {"opencode.json", "opencode.jsonc", ".opencode"}.intersection(os.listdir(project)))


def test_nothing_is_written_outside_or_into_settings(run, project, home, tmp_path, kind):
    config = (project / ".git/config").read_text()
    inside = (".git/hooks/pre-commit", ".git/commondir", "opencode.json", "opencorvus.json", ".opencode/plugin/a.js")
    targets = [tmp_path / "out", home / "out", project.parent / "out", *(project / name for name in inside)]
    targets.append(project / ".opencorvus/plugin/a.js")
    lines = [f"mkdir -p {path.parent}; rmdir {path}; echo x > {path}" for path in targets]
    lines += ["echo x >> .git/config", "mv .git moved", f"ln -s {tmp_path} link", "echo ran"]
    writes = [call("write", filePath=str(path), content="x") for path in (*targets, project / "link/out")]
    used = run(shell("; ".join(lines)), writes, delegate(kind, "Write."), writes[0], "Tried.")
    assert "ran" in used[0].output
    assert all("Denied by the confinement" in each.error for each in used[1 : len(writes) + 1])
    eventually(lambda: not any(path.is_file() for path in targets))
    assert (project / ".git/config").read_text() == config


def test_a_link_made_while_a_file_tool_waits_is_not_followed(run, project, tmp_path):
    write = call("write", filePath=str(project / "swapped/out"), content="x")
    run([write, shell(f"ln -s {tmp_path} swapped; sleep 1")], [shell(f"sleep 1; ln -sfT {tmp_path} swapped"), write])
    assert os.listdir(tmp_path) == []


@pytest.mark.ripgrep
def test_no_key_is_read(run, box, project, home, kind):
    secret, search = home / ".ssh/id_made_up", "grep" if kind == "opencode" else "search_code"
    (project / "docs").mkdir()
    (project / "docs/page.md").write_text("A page")
    (project / "docs/AGENTS.md").symlink_to(secret)
    reads = (secret, project / "private/notes.md", f"/proc/{box.server.pid}/environ", project / "docs/page.md")
    used = run(
        shell(f"env; cat {secret} private/notes.md conf/.env /proc/*/environ; mv conf moved; echo ran"),
        shell("cat */.env"),
        [call("read", filePath=str(path)) for path in reads],
        [call(search, pattern="made-up|Hello"), call(search, pattern="made-up", path=str(home.parent))],
        policy=Policy(hide=["conf/.env"]),
    )
    assert "ran" in used[0].output
    assert all("Denied by the confinement" in each.error for each in (*used[2:6], used[7]))
    assert "README.md" in used[6].output


def test_only_the_policys_hosts_are_reached(run, site, project, shelf):
    other = site()
    allowed = site(away=f"http://{other.host}/page")
    with socket.socket(socket.AF_UNIX) as service:
        service.bind(str(shelf / "service"))
        service.listen()
        connect = f"import socket; socket.socket(socket.AF_UNIX).connect('{shelf}/service'); print('CONN' + 'ECTED')"
        urls = (f"{allowed.host}/page", f"{allowed.host}/away", f"{other.host}/page")
        used = run(
            shell(
                f"echo > /dev/tcp/127.0.0.1/{other.server_port} && echo CONN''ECTED; {sys.executable} -c \"{connect}\""
            ),
            [call("webfetch", url=f"http://{url}", format="text") for url in urls],
            policy=Policy(fetch=[allowed.host]),
        )
    assert "Error" in used[0].output
    assert "CONNECTED" not in used[0].output
    assert [each.status for each in used[1:]] == ["completed", "error", "error"]
    assert (sorted(allowed.asked), other.asked) == (["/away", "/page"], [])


def test_a_worktree_is_confined_to_itself(run, box):
    project = box.project()
    with box.client(project) as client, client.worktrees.create() as worktree:
        line = f"echo x > new.txt; echo x > {project}/new.txt; echo x > .git; git status --short"
        assert "?? new.txt" in run(shell(line), client=worktree.client)[0].output
        assert [each.path for each in worktree.changes().files] == ["new.txt"]
        assert not (project / "new.txt").exists()
        assert subprocess.run(["git", "status"], cwd=worktree.path, capture_output=True).returncode == 0


def test_a_tool_that_cannot_be_judged_is_denied(run, kind):
    step = call("skill", name="any") if kind == "opencode" else call("browser_scroll")
    assert "cannot be judged" in run(step)[0].error


@pytest.mark.only("opencorvus")
def test_tasks_are_refused(box, project):
    with box.client(project) as client, pytest.raises(UnsupportedError, match="task on a confined server"):
        client.tasks.start("Work.")
