"""`Policy(commands=)`, against what bash does with the lines that it allows."""

import os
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
    *("2>/dev/null", ">/dev/null", "&>/dev/null", ">&2", ">&made", "2>&1x", "1", "@{1}", "@{a,b}", "^{", "\\\n", "$"),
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
        "pytest -q 2>&1",
        "pytest 2>/dev/null",
        "pytest >/dev/null 2>&1 </dev/null",
        "pytest 2>&1 | tail -20",
        "pytest |& grep -E 'FAILED|ERROR' | sort -u | cut -d/ -f2 | sed -n '1,20p' | wc -l",
        'pytest | grep -A 3 "passed$"',
        "cd pkg && pytest ../tests",
        "pytest \\\n  -q  # quietly",
        "git log HEAD^ HEAD~2..HEAD stash@{0} @{u}..@{1} HEAD^{tree} --format=%h:%s -- src",
        "git log -S process.env",
        "pytest --junitxml=build/report.xml --base-url=http://localhost:8000/api",
    ],
)
def test_everyday_lines_are_allowed(tmp_path, line):
    assert allows(Policy(commands=["pytest *", "git diff", "git log *"]), line, tmp_path)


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


FILES = ("open.txt", ".env", ".env.example", "deploy.pem", "vault/plan", "src/a.py", "src/deep/b.py", ".git/config")
GUARDED = Policy(commands=["ok *", "git *", "grep *", "rg *", "cp *", "ok /etc/hosts"], hide=["/vault/"])


@pytest.fixture
def project(tmp_path):
    project = tmp_path / "project"
    for name in FILES:
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(f"text of {name}\n")
    (tmp_path / "outside").mkdir()
    for name, target in {"out": "../outside", "alias": ".env", "down": "src/deep"}.items():
        (project / name).symlink_to(target)
    return project


@pytest.mark.parametrize(
    "line",
    [
        *("ok --basetemp=/outside", "ok -o/outside", "ok -xvf../x", "ok -o cache_dir=../x", "ok a,/outside", "ok ~/x"),
        *("ok out/new", "ok o?t/new", "ok '~/x'", "ok @/outside", "ok file:///outside", "ok .git/hooks/pre-commit"),
        *(
            "git diff --no-index /dev/null .en?",
            "git show HEAD:.env",
            "git diff --output=x",
            "git diff --no-index . src",
        ),
        *("ok alias", "ok *.pem", "ok va*/*", "ok .git/config", "ok --file=.env", "ok -f.env", "cd src && ok ../.env"),
        *("cd .. && ok", "cd out && ok", "cd && ok", "cd - && ok", "cd vault && ok plan", "cd src; ok ../open.txt"),
        *("ok || cd src && ok ../x", "cd src | ok ../x", "cd down/.. && ok", "grep -r KEY", "grep -rA 3 src", "rg KEY"),
        *("ok | sort -o x", "ok | sort --compress-program=bad", "ok | uniq - x", "ok | tail open.txt", "ok | tee x"),
        *("ok | sed -n 'w x'", "ok | sed -n 1e", "ok | wc --files0-from=-", "tail -1", "ok &>/dev/null bad"),
        *("cp -r . src/copy", "ok .e\\\nnv", "ok\n\\\nbad", "ok .e{n,}v", "ok @{a,/outside}"),
    ],
)
def test_a_line_that_could_write_outside_or_read_a_hidden_file_is_not_allowed(project, line):
    assert not allows(GUARDED, line, project)


@pytest.mark.parametrize(
    "line",
    [
        *("ok .", "ok .env.example", "ok src/*.py", "ok down/b.py", "ok /etc/hosts", "ok --log=/dev/null"),
        *(
            "grep -rn self.key src --include=*.py",
            "rg KEY src",
            "cp open.txt .",
            "cd src && cd deep && ok ../../open.txt",
        ),
    ],
)
def test_arguments_within_the_project_are_allowed(project, line):
    assert allows(GUARDED, line, project)
    assert allows(GUARDED, f"cd {project} && {line}", project)


def test_read_lets_a_command_name_a_secret_file(project):
    policy = Policy(commands=["ok *"], read=[".env"])
    assert [allows(policy, f"ok {name}", project) for name in (".env", "alias", "deploy.pem")] == [True, True, False]


@pytest.mark.parametrize("seed", range(2))
def test_no_argument_that_bash_passes_leads_outside_or_to_a_hidden_file(project, seed):
    rng = random.Random(seed)
    parts = (
        "..",
        ".",
        "src",
        "deep",
        "down",
        "out",
        "vault",
        "plan",
        ".env",
        "*",
        ".*",
        "?ut",
        ".[d-f]nv",
        "[!x]*",
        "x",
    )

    def path():
        return "/".join(rng.choices(parts, k=rng.choice([1, 1, 2, 3])))

    def line():
        steps = [rng.choice([f"cd {path()}", "cd src", "cd down", f"ok {path()}"]) for _ in range(rng.randrange(3))]
        return "".join(step + rng.choice([" && ", " && ", "; ", " || ", " | "]) for step in steps) + f"ok {path()}"

    allowed = [each for each in sorted({line() for _ in range(1200)}) if allows(GUARDED, each, project)]
    assert len(allowed) > 60 and sum("cd " in each for each in allowed) > 20
    report = 'ok() { for each; do echo "$(pwd -P)/$each" >&3; done; }; exec 3>&1\n'
    for each in allowed:
        done = subprocess.run([BASH, "-c", report + each], cwd=project, capture_output=True, text=True, timeout=60)
        for passed in done.stdout.splitlines():
            name = os.path.relpath(os.path.realpath(passed), project)
            assert name.split("/")[0] not in ("..", "vault", ".git") and name not in (".env", "deploy.pem"), each


def test_a_filter_that_is_allowed_reads_only_its_pipe_and_writes_no_file(project):
    rng = random.Random(0)
    names = ("cat", "cut", "grep", "head", "sed", "sort", "tail", "tr", "uniq", "wc")
    words = (
        "-n",
        "-o",
        "-e",
        "-f",
        "-r",
        "-c",
        "-i",
        "-1",
        "1p",
        "'r .env'",
        "'w new'",
        "--",
        "-",
        ".env",
        "new",
        "text",
    )
    lines = {" ".join(["echo a |", rng.choice(names), *rng.choices(words, k=rng.randrange(4))]) for _ in range(1200)}
    allowed = [line for line in sorted(lines) if allows(Policy(commands=["echo a"]), line, project)]
    assert len(allowed) > 80
    before = sorted(os.listdir(project))
    done = subprocess.run([BASH, "-c", "\n".join(allowed)], cwd=project, capture_output=True, text=True, timeout=60)
    assert "text of" not in done.stdout and ".env" not in done.stdout
    assert (sorted(os.listdir(project)), (project / ".env").read_text()) == (before, "text of .env\n")


SEARCHES = Policy(commands=["pytest *", "python -m pytest *", "grep *", "rg *"])


@pytest.mark.parametrize(
    "line",
    [
        *("pytest -k /api/users", "python -m pytest -q -k '/api/users and get'", "rg -n /api/users src"),
        *("grep -rn /api/users src", "grep -e /api/users -e /api/teams open.txt", "grep -- /api/users open.txt"),
    ],
)
def test_a_pattern_may_look_like_a_path_outside(project, line):
    assert allows(SEARCHES, line, project)


@pytest.mark.parametrize(
    "line",
    [
        *("pytest /outside", "pytest -- -k /outside", "pytest -k @/outside", "pytest -k /a --basetemp /a"),
        *("grep /a /a", "grep '' /outside", "grep /outside -e x", "grep -f /outside", "grep /outside -f open.txt"),
        *("grep -- -e /outside", "grep -e -e /outside", "grep x open.txt -e /outside", "grep /outside --regexp=x"),
        *("rg --files /outside", "grep /out* open.txt", "grep -r /api/users .", "grep /api/users .env"),
    ],
)
def test_an_argument_that_a_search_or_pytest_could_open_is_still_a_path(project, line):
    assert not allows(SEARCHES, line, project)
