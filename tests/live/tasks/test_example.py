import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[3] / "examples" / "task.py"


@pytest.mark.only("opencorvus")
def test_the_example_delivers_its_file():
    done = subprocess.run([sys.executable, EXAMPLE], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    lines = done.stdout.splitlines()
    assert "asked: artifact_snapshot" in lines
    assert lines[-3:] == [
        "task.completed",
        "completed: The README is delivered. ($0.00014)",
        r"README.md: '# Scratch project\n'",
    ]
