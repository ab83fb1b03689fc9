"""What the checks in tests/live/docs/checks are written with. tests/live/docs/test_manual.py explains them."""

import socket
import subprocess
import sys
from multiprocessing.connection import Connection
from pathlib import Path

from opencorvus.testing import call
from tests.support import manual

BROKEN = "def add(a, b):\n    return a - b\n"
FIXED = "def add(a, b):\n    return a + b\n"
PROJECT = {
    "README.md": "# Calcualtor\n",
    ".gitignore": "__pycache__/\n.pytest_cache/\n",
    "conftest.py": "",
    "src/calc.py": BROKEN,
    "tests/test_calc.py": "from src.calc import add\n\n\ndef test_add():\n    assert add(1, 2) == 3\n",
}


def block(fragment):
    """Mark a function as the check of the one block on its page whose code contains `fragment`."""

    def mark(check):
        check.fragment = fragment
        return check

    return mark


def edit(path, old, new):
    """The two steps of an edit. OpenCorvus refuses to edit a file that the agent has not read."""
    return call("read", filePath=path), call("edit", filePath=path, oldString=old, newString=new)


FIX = edit("src/calc.py", "a - b", "a + b")


class Page:
    """A Python process that runs a page's blocks, with its project, its server and the server's scripted model."""

    def __init__(self, sandbox, line, project, env):
        self.sandbox, self.model, self.project, self.env = sandbox, sandbox.model, project, env
        self.line, self.kind = line, line.rstrip("12")
        self.block = None
        self.has_run = False
        ours, theirs = socket.socketpair()
        with theirs:
            command = [sys.executable, manual.__file__, str(theirs.fileno())]
            self._process = subprocess.Popen(
                command, cwd=project, env=env, stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()]
            )
        self._connection = Connection(ours.detach())

    def run(self, *replies, replace=None):
        """Give the model its replies, run the block, and return what it printed.

        `replace` maps text in the block, such as an address, to the text that the test uses in its place.
        """
        source = self.block.source
        for old, new in (replace or {}).items():
            assert old in source, f"{self.block} does not contain {old!r}"
            source = source.replace(old, new)
        self.model.script(*replies)
        self.has_run = True
        return self._send("\n" * (self.block.first_line - 1) + source, str(self.block.page), "exec")[1]

    def run_with_pytest(self):
        """Run a block that defines tests, as a file of its own in the project, and return pytest's report."""
        options = f"@pytest.fixture(scope='session')\ndef agent_options():\n    return {{'kind': {self.kind!r}}}\n"
        self.write("test_block.py", f"import pytest\n{options}\n{self.block.source}")
        self.has_run = True
        command = [sys.executable, "-m", "pytest", "-q", "test_block.py"]
        return subprocess.run(command, cwd=self.project, env=self.env, capture_output=True, text=True).stdout

    def value(self, expression):
        """Evaluate an expression among the page's variables. Its value must be one that pickle can copy."""
        return self._send(expression, "<check>", "eval")[0]

    def execute(self, code):
        """Run statements among the page's variables, to prepare for a block."""
        self._send(code, "<check>", "exec")

    def read(self, path):
        return Path(self.project, path).read_text(encoding="utf-8")

    def write(self, path, text):
        Path(self.project, path).parent.mkdir(parents=True, exist_ok=True)
        Path(self.project, path).write_text(text, encoding="utf-8")

    def close(self):
        """Let the process end as a script does, and return its exit code."""
        try:
            self._connection.send(None)
            return self._process.wait(60)
        finally:
            self._process.kill()
            self._connection.close()

    def _send(self, source, filename, mode):
        self._connection.send((source, filename, mode))
        value, output, error = self._connection.recv()
        assert error is None, f"{self.block} failed:\n{error}\nIt printed: {output}\nThe model: {self.model.errors}"
        return value, output
