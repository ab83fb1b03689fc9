"""Mistakes in a job's options are found before a server is started."""

import json

import pytest


@pytest.mark.parametrize(
    ("words", "schema", "problem"),
    [
        (["Go", "--worktree", "--thread", "a"], "", "either --worktree or --thread"),
        (["Go", "--patch", "missing/fix.patch"], "", "--patch needs a file"),
        (["Go", "--worktree", "--continue"], "", "either --worktree or --continue"),
        (["Go", "--thread", "a", "--continue"], "", "either --continue or --thread"),
        (["Go", "--max-attempts", "2"], "", "--max-attempts without --until"),
        (["Go", "--until", " "], "", "until"),
        (["Go", "--transcript", "run.txt"], "", "must end in .md for Markdown, or in .json"),
        (["Go", "--transcript", "missing/run.md"], "", "--transcript needs a file"),
        (["Go", "--patch", "-"], "", "--patch needs a file"),
        (["-", "--attach", "-"], "", "stdin can be read only once"),
        (["Go"], "{type: object}", "schema.json is not JSON: Expecting property name"),
        (["Go"], "[]", "schema.json must hold a JSON Schema"),
        (["Go"], '{"properties": {"a": {"type": "text"}}}', "schema in schema.json is invalid at $.properties.a.type"),
        (["Go"], '{"properties": {"a": {"$ref": "other.json"}}}', "'other.json' points to nothing"),
    ],
)
def test_a_mistake_is_named(corvus, tmp_path, words, schema, problem):
    (tmp_path / "schema.json").write_text(schema)
    done = corvus("run", *words, "--json", *(["--output-schema", "schema.json"] if schema else []))
    assert done.exit_code == 2
    assert problem in json.loads(done.stdout)["error"]["message"]
