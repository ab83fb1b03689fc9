"""Starts that fail, in ways that a real server does not on demand. None leaves a process."""

import asyncio
import signal
import subprocess
import sys
import threading

import psutil
import pytest

from opencorvus import AsyncOpenCorvus, ServerStartError, start_server, start_server_async
from opencorvus._server import startup, tree
from opencorvus._server.tree import is_alive
from tests.support.bare import until
from tests.support.programs import program

HANG = 'echo "still loading"; (sleep 600 & echo $! > "$0.orphan"); echo $$ > "$0.pid"; exec sleep 600'


@pytest.fixture(autouse=True)
def _nothing_is_left(tmp_path):
    before = set(psutil.Process().children())
    yield
    assert set(psutil.Process().children()) <= before
    pids = [int(text) for path in tmp_path.glob("opencode.*") if (text := path.read_text().strip()).isdigit()]
    assert not [each for each in psutil.process_iter() if each.pid in pids and is_alive(each)]


@pytest.fixture
def server(tmp_path):
    return lambda body, version="1.19.5": program(
        tmp_path / "opencode", f'[ "$1" = --version ] && exec echo {version}\n{body}'
    )


def test_an_early_exit_gives_the_status_and_the_last_output(start, server):
    script = r"seq 1000; printf '\033[31mno disk\033[0m caf\351\n' >&2; exit 3"
    with pytest.raises(ServerStartError, match=r"exited with status 3 .* Run `opencode serve` by hand") as caught:
        start(executable=server(script))
    assert caught.value.output.splitlines() == [*map(str, range(962, 1001)), "no disk caf\ufffd"]
    assert caught.value.output in str(caught.value)


def test_the_password_stays_out_of_the_error(start, server):
    with pytest.raises(ServerStartError) as caught:
        start(executable=server('echo "password: $OPENCODE_SERVER_PASSWORD"'))
    assert caught.value.output == "password: ***"


def test_a_timeout_gives_the_output_and_the_option(start, server):
    with pytest.raises(ServerStartError, match=r"not ready within 2 s.*raise startup_timeout=") as caught:
        start(executable=server(HANG), startup_timeout=2)
    assert caught.value.output == "still loading"


def test_ctrl_c_during_a_start(server, tmp_path):
    def press():
        until((tmp_path / "opencode.pid").exists)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
    try:
        threading.Thread(target=press).start()
        with pytest.raises(KeyboardInterrupt):
            start_server(executable=server(HANG))
    finally:
        signal.signal(signal.SIGINT, previous)


def test_cancellation_during_a_start_which_does_not_block_the_loop(server, tmp_path):
    async def main():
        starting = asyncio.ensure_future(start_server_async(executable=server(HANG)))
        await asyncio.to_thread(until, (tmp_path / "opencode.pid").exists)
        starting.cancel()
        await starting

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(main())


def test_the_other_kind_of_server_is_recognised(start, server):
    with pytest.raises(ServerStartError, match=r"is opencorvus, not opencode\. Pass kind='opencorvus'"):
        start(executable=server(f'echo "opencorvus server listening on http://$3:$5"; {HANG}'))


@pytest.mark.parametrize(
    ("version", "printed", "reason"),
    [
        ("opencode v9.0.0", "now serving at", "in words that the SDK does not know"),
        ("opencode v9.0.0", "server listening on", "did not answer there as expected"),
        ("9.0.0", "opencode server listening on", "did not answer there as expected"),
    ],
)
def test_an_unknown_server_is_named_without_waiting_for_the_timeout(server, version, printed, reason):
    with pytest.raises(ServerStartError, match=f"not a server that this SDK can use.*{reason}.*prints '{version}'"):
        start_server(executable=server(f'echo "{printed} http://$3:$5"; {HANG}', version), startup_timeout=3600)


def test_a_server_that_accepts_connections_and_stays_silent_is_named(server, monkeypatch):
    monkeypatch.setattr(startup, "_FIRST_ANSWER_SECONDS", 0.2)
    listen = "import socket, sys, time; s = socket.create_server(('127.0.0.1', int(sys.argv[1])))"
    listen += "; print('opencode server listening on http://127.0.0.1:' + sys.argv[1], flush=True); time.sleep(600)"
    with pytest.raises(ServerStartError, match="did not answer there as expected"):
        start_server(executable=server(f'exec {sys.executable} -c "{listen}" "$5"'), startup_timeout=3600)


def test_a_chosen_port_that_gets_taken_is_replaced_once(start, server, tmp_path):
    with pytest.raises(ServerStartError, match="EADDRINUSE"):
        start(executable=server('echo "$5" >> ports; echo EADDRINUSE; exit 1'))
    assert len((tmp_path / "ports").read_text().split()) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="the limit is Linux's")
def test_a_config_too_large_for_the_environment(start, server):
    with pytest.raises(ServerStartError, match="from config= to a settings file"):
        start(executable=server(""), config={"username": "x" * 3_000_000})


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"kind": "corvus"}, ValueError, "kind must be one of 'opencorvus', 'opencode', not 'corvus'"),
        ({"approvals": True}, ValueError, "approvals must be one of 'ask', 'allow'"),
        ({"log_level": "loud"}, ValueError, "log_level must be one of 'debug'"),
        ({"port": 70000}, ValueError, "port must be"),
        ({"port": "8080"}, ValueError, "port must be"),
        ({"startup_timeout": 0}, ValueError, "startup_timeout must be"),
        ({"startup_timeout": "60"}, TypeError, "startup_timeout must be"),
        ({"env": {"N": 1}}, TypeError, r"env\['N'\] must be a string"),
        ({"cwd": "."}, TypeError, "the server has no option cwd"),
        ({"directory": "missing"}, ServerStartError, "missing is not a directory"),
        ({"config": "opencode.json"}, ServerStartError, "must be a dict"),
        ({"config": {"model": object()}}, ServerStartError, "cannot be written as JSON"),
    ],
)
def test_a_bad_option_starts_nothing(server, tmp_path, options, error, message):
    with pytest.raises(error, match=message):
        start_server(executable=server(": > ran"), **options)
    assert not (tmp_path / "ran").exists()


def test_init_git_leaves_a_folder_inside_a_repository_alone(server, tmp_path):
    subprocess.run(["git", "init", "-q"], check=True)
    with pytest.raises(ServerStartError, match="exited"):
        start_server(executable=server(""), directory="inner", init_git=True)
    assert list((tmp_path / "inner").iterdir()) == []


def test_ctrl_c_just_after_the_spawn(server, monkeypatch):
    def press_then_watch(pid, mark, watch=tree.watch):
        signal.raise_signal(signal.SIGINT)
        return watch(pid, mark)

    monkeypatch.setattr(tree, "watch", press_then_watch)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            start_server(executable=server("exec sleep 30"))
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, previous)


def test_a_forgotten_await_is_named():
    with pytest.raises(AttributeError, match=r"'threads'.*`await` or `async with`"):
        AsyncOpenCorvus.embedded().threads.start()
