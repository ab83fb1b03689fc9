"""`Policy(commands=)`, against what bash does with the lines that it allows."""

import random
import shutil
import subprocess

import pytest

from opencorvus import ApprovalRequest, Policy

BASH = shutil.which("bash")
POLICY = Policy(commands=["ok *", "exact one 'two words'", "sub run *", "printf *", "test *"])
PROGRAMS = ("ok", "exact", "sub", "bad")
SIMPLE = (
    *("ok", "ok", "ok", "exact one 'two words'", "sub run", "exact", "sub", "bad", "one", "run", "printf", "test"),
    *("'a b'", '"a b"', "''", "'; bad'", '"a\\"; bad \\""', "'$(bad)'", '"\\$(bad)"', "o'k'", "-v", "'x[$(bad)]'"),
    *("*", "r?n", "[a-z]*", "~", "x=1", "é", "--", ";", "&&", "||", "|", "\n", ";", "&&", "|"),
)
TRICKY = (
    *("$(bad)", "`bad`", '"$(bad)"', '"`bad`"', "<(bad)", ">(bad)", "> made", ">> made", "2>&1", "&> made", "<<< x"),
    *("&", "|&", "(", ")", "{", "}", "{bad,x}", "!", "#", "\\", "\\\n", "'", '"', "$'\\''", "$x", "${x:=bad}", "$["),
    *("\r", "\t", "\xa0", "\u2028", "if", "then", "fi", "time", "coproc", "eval", "PATH=.", ";;", "[[", "]]", "<<E"),
)


def allows(policy, line, project):
    given = {"command": line}
    request = ApprovalRequest("per", "bash", given, "bash", "ses", {}, kind="command", command=line, directory=project)
    return policy.allows(request)


def random_line(rng):
    pieces = [rng.choice(SIMPLE[:12])]
    for _ in range(rng.randrange(6)):
        pieces += [rng.choice([" ", " ", " ", ""]), rng.choice(TRICKY if rng.random() < 0.25 else SIMPLE)]
    return "".join(pieces)


@pytest.fixture
def bash(tmp_path):
    """Runs a line among programs that only note their arguments. Gives the calls, and whether a file changed."""
    programs, work, log = tmp_path / "programs", tmp_path / "work", tmp_path / "log"
    for folder in (programs, work, log):
        folder.mkdir()
    for name in PROGRAMS:
        (programs / name).write_text(f'#!/bin/sh\nprintf "%s\\0" {name} "$@" > "{log}/$$"\n')
        (programs / name).chmod(0o755)
    for name in ("bad", "run", "-v"):  # for wildcards to find
        (work / name).write_text("kept")
    unknown = "command_not_found_handle() { bad; }\n"

    def run(line):
        env = {"PATH": str(programs), "HOME": str(work)}
        subprocess.run([BASH, "-c", unknown + line], cwd=work, env=env, input=b"", capture_output=True, timeout=60)
        calls = [file.read_text().split("\0")[:-1] for file in log.iterdir()]
        for file in log.iterdir():
            file.unlink()
        return calls, [file.read_text() for file in work.iterdir()] != ["kept"] * 3

    return run


def is_listed(call):
    return call[0] == "ok" or call == ["exact", "one", "two words"] or call[:2] == ["sub", "run"]


@pytest.mark.parametrize("seed", range(3))
def test_bash_runs_only_listed_commands_for_a_line_that_is_allowed(bash, tmp_path, seed):
    rng = random.Random(seed)
    allowed = [line for line in sorted({random_line(rng) for _ in range(1200)}) if allows(POLICY, line, tmp_path)]
    assert len(allowed) > 100
    for line in allowed:
        calls, changed = bash(line)
        assert all(map(is_listed, calls)) and not changed, (line, calls)


@pytest.mark.parametrize(
    "line",
    [
        *("ok; bad", "ok\nbad", "ok & bad", "ok $(bad)", 'ok "`bad`"', "ok > made", "> made", "okay", "ok \\\\; bad"),
        *(
            "exact one two words",
            "exact one 'two words' more",
            "sub [b]ad",
            "test -v 'x[$(bad)]'",
            "printf -v 'x[$(bad)]' y",
        ),
    ],
)
def test_lines_that_do_more_than_is_listed_are_not_allowed(bash, tmp_path, line):
    calls, changed = bash(line)
    assert changed or not all(map(is_listed, calls))
    assert not allows(POLICY, line, tmp_path)


@pytest.mark.parametrize("seed", range(2))
def test_a_pattern_matches_the_words_that_bash_passes_however_they_are_quoted(bash, tmp_path, seed):
    rng = random.Random(seed)
    for _ in range(25):
        words = ["".join(rng.choices('ab $;*\\"`#é', k=rng.randrange(4))) for _ in range(rng.randrange(4))]
        escaped = ("".join("\\" * (each in '$\\"`') + each for each in word) for word in words)
        line, policy = (
            " ".join(["ok", *map('"{}"'.format, escaped)]),
            Policy(commands=[" ".join(["ok", *map("'{}'".format, words)])]),
        )
        assert bash(line) == ([["ok", *words]], False)
        assert allows(policy, line, tmp_path) and not allows(policy, f"{line} ''", tmp_path)


@pytest.mark.parametrize(
    "line",
    [
        "pytest",
        " pytest -k 'a or b' tests/*.py\n",
        'git  "diff"',
        "git diff && pytest -q | tail -5;",
        "pytest a.py::t[x]",
    ],
)
def test_everyday_lines_are_allowed(tmp_path, line):
    assert allows(Policy(commands=["pytest *", "git diff", "tail *"]), line, tmp_path)


@pytest.mark.parametrize("line", ["", " ", ";", "ls &&", "ls 2>x", "A=1 ls", "time ls", "ls $HOME", "l?", "ls\0"])
def test_even_any_command_covers_only_simple_lines(tmp_path, line):
    assert allows(Policy(commands=["*"]), "ls", tmp_path)
    assert not allows(Policy(commands=["*"]), line, tmp_path)


def test_a_command_that_names_a_hidden_file_is_not_allowed(tmp_path):
    policy = Policy(commands=["cat *"], hide=[".env"])
    assert [allows(policy, line, tmp_path) for line in ("cat a", "cat .env", "cat a/../.env")] == [True, False, False]


@pytest.mark.parametrize("pattern", ["git * diff", "pytest*", "a; b", "ls > x", "A=1 ls", "echo 'a *", " "])
def test_a_pattern_that_could_never_match_is_refused(pattern):
    with pytest.raises(ValueError, match=r"command pattern|is empty"):
        Policy(commands=[pattern])
