import os
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[3] / "examples" / "python_tools.py"


def test_the_example_runs(kind):
    env = {name: value for name, value in os.environ.items() if kind == "opencorvus" or name != "OPENCORVUS_BIN_PATH"}
    done = subprocess.run([sys.executable, EXAMPLE], env=env, capture_output=True, text=True, timeout=280)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        """search_orders({'email': 'ada@example.com'}) -> [{"id":"A-17","state":"held at customs"}]""",
        "Order A-17 is held at customs.",
    ]
