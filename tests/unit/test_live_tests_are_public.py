"""Live tests and their helpers use only the SDK's public names, so they can guard a change of its private parts."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SOURCES = ROOT / "tests/support/sources.py"  # the one file that may use a private name
PRIVATE_PATH = re.compile(r"\bopencorvus(_api)?(\.\w+)*\._(?!_)\w+")
STANDARD_NAMES = {"_exit", "_replace", "_asdict"}


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def imported_names(node):
    if isinstance(node, ast.ImportFrom):
        return [f"{node.module}.{alias.name}" for alias in node.names]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []


def private_uses(code):
    """Yield the line and name of each private import, attribute or patch, also in a program that is held as text."""
    for node in ast.walk(ast.parse(code)):
        names = [name for name in imported_names(node) if PRIVATE_PATH.match(name)]
        match node:
            case ast.Attribute(value=ast.Name(id="self" | "cls") | ast.Call(func=ast.Name(id="super"))):
                pass
            case ast.Attribute(attr=name) if is_private(name) and name not in STANDARD_NAMES:
                names.append(name)
            case ast.Call(func=function, args=[_, ast.Constant(value=str(name)), *_]) if is_private(name):
                if re.search(r"(attr|patch\.object)$", ast.unparse(function)):
                    names.append(name)
            case ast.Constant(value=str(text)) if PRIVATE_PATH.search(text) or "._runtime" in text:
                names.append(text)
        yield from ((node.lineno, name) for name in names)


def live_files():
    """The live tests, and every file under tests/ that they import, directly or not."""
    waiting, found = [ROOT / "tests/conftest.py", *(ROOT / "tests/live").rglob("*.py")], set()
    while waiting:
        if (path := waiting.pop()) in found or not path.is_file():
            continue
        found.add(path)
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            for name in imported_names(node):
                if name.startswith("tests."):
                    target = ROOT / name.replace(".", "/")
                    for module in (target, target.parent):
                        waiting += [module.with_suffix(".py"), module / "__init__.py"]
    return found


def test_live_tests_use_no_private_name():
    files = live_files()
    assert SOURCES in files
    uses = [
        f"{path.relative_to(ROOT)}:{line}: {name}"
        for path in sorted(files - {SOURCES})
        for line, name in private_uses(path.read_text("utf-8"))
    ]
    assert not uses, "\n".join(uses)


@pytest.mark.parametrize(
    "code",
    [
        "import opencorvus._policy",
        "from opencorvus.runs import _runner",
        "from opencorvus.runs._runner import Runner",
        "client._runtime.adopt(None)",
        "self.client._runtime",
        "monkeypatch.setattr(run, '_store', late)",
        "monkeypatch.setattr('opencorvus.runs._runner.Runner', None)",
        "PROGRAM = 'from opencorvus._policy import io'",
    ],
)
def test_each_kind_of_private_use_is_found(code):
    assert list(private_uses(code))
