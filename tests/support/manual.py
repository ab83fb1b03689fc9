"""The Python blocks of the manual, and the process that runs them.

tests/live/docs/test_manual.py explains how a block gets its check.
"""

import ast
import asyncio
import contextlib
import inspect
import io
import re
import sys
import traceback
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
_BLOCK = re.compile(r"^(?:<!-- needs: ([\w ]+) -->\n+)?```python\n(.*?)^```", re.MULTILINE | re.DOTALL)


class Block(NamedTuple):
    page: Path
    first_line: int
    needs: str | None
    source: str

    def runs_on(self, line):
        return self.needs is None or line.startswith(tuple(self.needs.split(" or ")))

    def __str__(self):
        return f"the block at {self.page.name}:{self.first_line}"


def blocks(page):
    text = page.read_text(encoding="utf-8")
    return [Block(page, text.count("\n", 0, found.start(2)) + 1, found[1], found[2]) for found in _BLOCK.finditer(text)]


def _stay_on_the_tests_servers(event, arguments):
    if event == "socket.getaddrinfo" and (
        arguments[0] not in ("127.0.0.1", b"127.0.0.1") or arguments[1] in (4096, 7878)
    ):
        raise RuntimeError(f"a block would connect to {arguments[:2]}: replace the address in its check")


def _serve(connection):
    """Run each piece of code that the test sends, all in one namespace. Reply with its value, output and error."""
    namespace = sys.modules.setdefault("page", type(sys)("page")).__dict__
    with asyncio.Runner() as runner:
        for source, filename, mode in iter(connection.recv, None):
            value = error = None
            with contextlib.redirect_stdout(io.StringIO()) as output:
                try:
                    value = eval(compile(source, filename, mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), namespace)
                    if inspect.iscoroutine(value):
                        value = runner.run(value)
                except (Exception, SystemExit):
                    error = traceback.format_exc()
            connection.send((value, output.getvalue(), error))


if __name__ == "__main__":
    sys.addaudithook(_stay_on_the_tests_servers)
    sys.path[0] = ""  # A user's script imports from its own folder.
    _serve(Connection(int(sys.argv[1])))
