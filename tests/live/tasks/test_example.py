import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.tasks import slim_with_progress

EXAMPLE = Path(__file__).parents[3] / "examples" / "task.py"


def check(output):
    first, *told, result, changes, pulled = output.splitlines()
    assert first == "sent: ['TODO', 'build.sh']"
    assert sorted(told, key=lambda line: line.split()[0]) == [
        "orchestrator calls dispatch_agent",
        "orchestrator says 'Dispatched.'",
        "orchestrator calls manage_task",
        "universal-build calls bash",
        "universal-build says 'Built.'",
    ]
    assert (result, changes) == ("completed: The greeting is built.", "2 files changed, +1 -1")
    assert pulled == "downloaded: ['greeting.txt'] deleted: ['TODO'] conflicts: []"


def take_the_trip(tape, folder, capsys):
    example = runpy.run_path(str(EXAMPLE))
    tape.edit = slim_with_progress
    example["script_agents"](tape.model)
    folder.mkdir()
    example["make_project"](folder)
    with tape.client() as client:
        example["round_trip"](client, folder)
        assert not client.projects.sync_state(folder).needed
    check(capsys.readouterr().out)
    assert (folder / "greeting.txt").read_text() == "Hello\n"


@pytest.mark.only("opencorvus")
def test_the_example_runs_as_a_program(kind):
    done = subprocess.run([sys.executable, EXAMPLE], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    check(done.stdout)


def test_the_examples_round_trip(tape, tmp_path, capsys):
    take_the_trip(tape, tmp_path / "local", capsys)


def test_the_examples_round_trip_on_the_later_line(later, tmp_path, capsys):
    take_the_trip(later, tmp_path / "local", capsys)
