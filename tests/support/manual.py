"""The Python blocks of the manual. Run as a script, it executes one page's blocks in one namespace.

A comment on the line before a block says what it needs: `<!-- needs: opencorvus -->` runs only on that server, and
`<!-- needs: other -->` is only compiled. A need can also list lines of servers, as in `opencode1 or opencorvus`.
"""

import ast
import asyncio
import inspect
import re
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
_BLOCK = re.compile(r"^(?:<!-- needs: ([\w ]+) -->\n+)?```python\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks(page):
    """Each block's need and code. Line numbers are the page's."""
    text = page.read_text(encoding="utf-8")
    for found in _BLOCK.finditer(text):
        source = "\n" * text.count("\n", 0, found.start(2)) + found[2]
        yield found[1], compile(source, page, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)


def runnable(page, line):
    return [code for need, code in blocks(page) if not need or line.startswith(tuple(need.split(" or ")))]


def _stay_on_the_tests_servers(event, arguments):
    if event == "socket.getaddrinfo" and (
        arguments[0] not in ("127.0.0.1", b"127.0.0.1") or arguments[1] in (4096, 7878)
    ):
        raise RuntimeError(f"a block would connect to {arguments[:2]}: mark it `needs: other`")


if __name__ == "__main__":
    sys.addaudithook(_stay_on_the_tests_servers)
    with asyncio.Runner() as runner:
        namespace = sys.modules.setdefault("page", type(sys)("page")).__dict__
        for code in runnable(Path(sys.argv[1]), sys.argv[2]):
            if inspect.iscoroutine(result := eval(code, namespace)):
                runner.run(result)
