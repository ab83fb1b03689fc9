import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from opencorvus.cli._app import app
from tests.support.search import Embed, fill


def test_the_command_prints_hits(root, monkeypatch):
    monkeypatch.setattr("opencorvus.search._model.LocalModel.__call__", Embed().__call__)
    fill(root, {"bell.py": "def ring_bell():\n    print('\x1b[2J')\n"})

    def corvus(*words):
        return CliRunner().invoke(app, ["search", "-C", str(root), *words], catch_exceptions=False)

    assert (
        corvus("bell", "-n", "1").stdout == "bell.py:1-2 ring_bell\n    def ring_bell():\n        print('\\x1b[2J')\n"
    )
    hits = json.loads(corvus("password", "--functions", "--path", "app", "--language", "python", "--json").stdout)
    assert [(hit["name"], hit["start_line"]) for hit in hits] == [("check_password", 9), ("parse_date", 1)]
    assert corvus("bell", "--language", "klingon").exit_code == 2


WITHOUT_EXTRA = """
import inspect, sys
sys.modules.update(dict.fromkeys(["numpy", "fastembed", "tree_sitter", "semble_grammars"]))
import opencorvus
from opencorvus.cli import main
opencorvus.search
try:
    from opencorvus.search import CodeIndex
except ImportError as error:
    print(error)
main()
"""


@pytest.mark.parametrize("words", [["search", "a"], ["run", "a", "--search", "--embedded"]])
def test_without_the_extra_the_error_names_it(root, words):
    done = subprocess.run([sys.executable, "-c", WITHOUT_EXTRA, *words], cwd=root, capture_output=True, text=True)
    assert "opencorvus-sdk[search]" in done.stdout
    assert (done.returncode, done.stderr) == (6, f"error: {done.stdout}")
