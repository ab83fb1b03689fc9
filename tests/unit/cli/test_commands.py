import json
import subprocess
import sys

import pytest

from opencorvus.meta import SDK_VERSION
from opencorvus.squads import write_package
from tests.support.loopback import Exchange, reply
from tests.unit.squads.samples import sample


def python(script, *words):
    return subprocess.run([sys.executable, "-c", script, *words], capture_output=True, text=True)


@pytest.mark.parametrize("missing", ["typer", "rich"])
def test_without_the_extra_there_is_one_line(missing):
    done = python(f"import sys; sys.modules[{missing!r}] = None; from opencorvus.cli import main; main()", "--help")
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    assert line.startswith("corvus needs the cli extra: run pip install '.[cli]'")


def test_an_unforeseen_fault_shows_its_traceback_only_on_request(monkeypatch):
    script = "from opencorvus import cli, local_server; local_server.stop = lambda: {}['x']; cli.main()"
    done = python(script, "server", "stop")
    assert done.returncode == 1
    assert done.stderr.startswith("error: corvus failed because of a bug: KeyError('x')\n")
    assert "Traceback" not in done.stderr
    monkeypatch.setenv("CORVUS_TRACEBACK", "1")
    assert "Traceback" in python(script, "server", "stop").stderr


def test_help_does_not_load_the_client():
    done = python("import sys, opencorvus.cli._app; print(sorted({'httpx', 'pydantic', 'psutil'} & set(sys.modules)))")
    assert done.stdout == "[]\n"


def test_version(corvus):
    assert corvus("--version").stdout.startswith(f"corvus {SDK_VERSION}, for OpenCorvus ")


def test_status_and_stop_with_no_shared_server(corvus):
    assert corvus("server", "status").exit_code == 3
    assert json.loads(corvus("server", "status", "--json").stdout) == {"running": False}
    stopped = corvus("server", "stop")
    assert (stopped.exit_code, stopped.stdout) == (0, "The shared server is not running.\n")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([" "], "the prompt is empty"),
        (["-"], "the prompt is empty"),
        (["hi", "--model", "sonnet"], "provider/model"),
        (["hi", "--timeout", "0"], "timeout must be a number above 0"),
        (["hi", "--max-cost", "inf"], "finite"),
        (["hi", "--attach", "missing.md"], "does not exist"),
    ],
)
def test_a_bad_run_is_refused_before_any_request(corvus, peer, words, message):
    result = corvus("run", *words)
    assert (result.exit_code, peer.requests) == (2, [])
    assert message in result.stderr


def test_with_no_server_installed_run_and_doctor_say_how_to_get_one(corvus):
    run, doctor = corvus("run", "hi", "--json"), corvus("doctor")
    assert (run.exit_code, doctor.exit_code) == (3, 3)
    assert json.loads(run.stdout)["error"]["code"] == "server_start"
    assert "Install Node.js" in run.stderr
    assert "Install Node.js" in doctor.stdout
    assert "Install git." in doctor.stdout


@pytest.mark.parametrize(
    ("step", "code", "check", "fix"),
    [
        (Exchange.drop, 3, "server", "Start the server there"),
        (reply({"status": "up"}), 3, "server", "correct --url"),
        (reply(b"", 401), 4, "auth", "Set OPENCORVUS_SERVER_PASSWORD"),
    ],
)
def test_doctor_names_what_is_wrong_at_a_url(corvus, peer, step, code, check, fix):
    peer.script(step)
    result = corvus("doctor", "--json")
    [finding] = json.loads(result.stdout)["checks"]
    assert (result.exit_code, finding["check"], finding["status"]) == (code, check, "fail")
    assert fix in finding["fix"]


def test_sync_needs_a_folder_and_a_destination(corvus, peer):
    assert "--directory" in corvus("sync", ".").stderr
    assert corvus("sync", "missing", "-C", "/srv/app").exit_code == 2
    assert peer.requests == []


@pytest.fixture
def package(tmp_path):
    write_package(tmp_path / "squad", sample("package: minimal"))
    return tmp_path / "squad"


def test_squad_check_passes_a_good_package(corvus, package):
    [manifest] = package.glob("*.json*")
    for given in (package, manifest):
        result = corvus("squad", "check", given)
        assert result.exit_code == 0, result.output
        assert result.stdout.endswith(": no faults\n")


def test_squad_check_lists_each_fault(corvus, package):
    (package / "stray.txt").touch()
    (package / "[red]other.txt").touch()
    result = corvus("squad", "check", package)
    assert result.exit_code == 1
    assert result.stdout.startswith("files.[red]other.txt: is not allowed here")
    assert result.stdout.endswith(": 2 faults\n")
    report = json.loads(corvus("squad", "check", package, "--json").stdout)
    assert not report["ok"]
    assert [fault["path"] for fault in report["faults"]] == ["files.[red]other.txt", "files.stray.txt"]


def test_squad_check_of_a_missing_folder(corvus):
    result = corvus("squad", "check", "nowhere")
    assert result.exit_code == 2
    assert "nowhere" in result.stderr
