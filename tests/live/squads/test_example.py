import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from opencorvus.squads import check
from tests.support.tasks import complete, slim

EXAMPLE = Path(__file__).parents[3] / "examples" / "squad.py"


@pytest.mark.only("opencorvus")
@pytest.mark.timeout(600)
def test_the_example_runs_its_whole_workflow(kind):
    done = subprocess.run([sys.executable, EXAMPLE], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines()[-5:] == [
        "release-notes 2026.01.15.1: installed",
        "The historian is at work.",
        "The writer is at work.",
        "The editor is at work.",
        "completed: The notes are ready.",
    ]


def test_the_examples_squad_completes_a_task(tape):
    squad = runpy.run_path(str(EXAMPLE))["SQUAD"]
    assert check(squad).unverified == []
    tape.edit = slim
    tape.model.script(complete("Ready."))
    with tape.client() as client:
        result = client.tasks.start("Write the notes.", squad=client.squads.install(squad).id).wait(timeout=180)
    assert (result.status, result.summary) == ("completed", "Ready.")
    if tape.live:
        assert "historian" in str(tape.model.requests[0].body["tools"])
