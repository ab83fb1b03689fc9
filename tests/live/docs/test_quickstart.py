"""The quickstart, followed with its local model, ends in an edit."""

import os
import re
import subprocess
import sys

import pytest

from opencorvus.testing import ScriptedModel, call, isolated_env
from tests.support import manual

PAGE = (manual.ROOT / "docs" / "quickstart.md").read_text(encoding="utf-8")


@pytest.mark.only("opencode")
def test_it_ends_in_an_edit(kind, tmp_path):
    make_project = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)[1]
    _, local_model, program = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    env = {**os.environ, **isolated_env(tmp_path), "OPENCORVUS_BIN_PATH": None}
    env = {name: value for name, value in env.items() if value is not None}
    subprocess.run(["sh", "-ec", make_project], env=env, check=True, capture_output=True)
    edit = call("edit", filePath="calc.py", oldString="a - b", newString="a + b")
    with ScriptedModel(call("read", filePath="calc.py"), edit, "Fixed.") as model:
        script = local_model.replace("http://127.0.0.1:8080/v1", model.url) + program
        done = subprocess.run(
            [sys.executable, "-c", script], cwd=tmp_path / "calc", env=env, capture_output=True, text=True
        )
    assert done.stdout.startswith("Fixed.\ndiff --git a/calc.py b/calc.py\n"), done.stderr
    assert "-    return a - b\n+    return a + b\n" in done.stdout
    assert "a + b" in (tmp_path / "calc" / "calc.py").read_text()
