"""Builds a retrieval test from real packages: each docstring's first sentence is a query for its function."""

from __future__ import annotations

import ast
import re
from collections import Counter
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple


class Question(NamedTuple):
    """A sentence, and the lines of the function that it described."""

    text: str
    path: str
    line: int
    end: int


def strip_package(name: str, target: Path) -> list[Question]:
    """Copy an installed package into `target`. Very short sentences, and those that occur twice, are unused."""
    spec = find_spec(name)
    assert spec and spec.origin, f"{name} is not installed"
    source = Path(spec.origin).parent
    questions = []
    for file in sorted(source.rglob("*.py")):
        path = file.relative_to(source.parent).as_posix()
        lines = file.read_text(encoding="utf-8").split("\n")
        for node in ast.walk(ast.parse("\n".join(lines))):
            if not isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
                continue
            if not (docstring := ast.get_docstring(node)):
                continue
            first, last = node.body[0].lineno - 1, node.body[0].end_lineno or 0
            stub = lines[first][: node.body[0].col_offset] + "pass" if len(node.body) == 1 else ""
            lines[first:last] = [stub] + [""] * (last - first - 1)
            end = first + 1 if stub else node.body[-1].end_lineno or 0
            sentence = re.split(r"(?<=[.!?])\s", " ".join(docstring.split("\n\n")[0].split()))[0]
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and len(sentence.split()) >= 3:
                questions.append(Question(sentence, path, node.lineno, end))
        (target / path).parent.mkdir(parents=True, exist_ok=True)
        (target / path).write_text("\n".join(lines), encoding="utf-8")
    uses = Counter(question.text for question in questions)
    return [question for question in questions if uses[question.text] == 1]
