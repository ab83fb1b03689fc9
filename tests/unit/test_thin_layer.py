"""The thin layer works without the rest of the SDK, and a new line of servers needs only a launcher."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from opencorvus.testing import isolated_env


@pytest.mark.only("opencode")
def test_it_starts_and_uses_a_real_server_with_the_rest_blocked(kind, line, model, tmp_path):
    (project := tmp_path / "project").mkdir()
    options = {"kind": kind, "directory": str(project), "config": model.config(), "startup_timeout": 180}
    options["env"] = isolated_env(tmp_path / "home")
    program = Path(__file__).with_name("thin_layer_program.py")
    done = subprocess.run([sys.executable, "-P", program, json.dumps(options)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {
        "launcher": "other" if line == "opencode2" else "bare",
        "username": "extra",
        "healthy": True,
        "event": "server.connected",
        "refused": 401,
        "cleaned_up": True,
    }
