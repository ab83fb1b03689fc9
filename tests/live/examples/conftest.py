import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from opencorvus.testing import isolated_env
from tests.support.processes import environment_with
from tests.support.programs import installed

EXAMPLES = Path(__file__).parents[3] / "examples"


@pytest.fixture
def run_confined_example(kind, model, tmp_path):
    """Runs an example that starts a confined server of its own, with the scripted model."""
    if not shutil.which("bwrap"):
        pytest.skip("needs bubblewrap")
    env = isolated_env(tmp_path / "home") | {"OPENCORVUS_BIN_PATH": None}
    env |= {f"{kind.upper()}_BIN_PATH": installed(kind), f"{kind.upper()}_CONFIG_CONTENT": json.dumps(model.config())}

    def run(name, project, *arguments):
        command = [sys.executable, EXAMPLES / name, *arguments]
        return subprocess.run(
            command, cwd=project, env=environment_with(env), capture_output=True, text=True, timeout=280
        )

    return run
