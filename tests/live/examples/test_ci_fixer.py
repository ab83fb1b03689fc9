import json
import subprocess
import sys
from pathlib import Path

from opencorvus.testing import call, isolated_env
from tests.support.changes import git, git_state, tree
from tests.support.processes import environment_with
from tests.support.programs import installed

EXAMPLE = Path(__file__).parents[3] / "examples" / "ci_fixer.py"
NAMES = ("easy", "tricky", "hopeless")
FILES = {f"{name}.py": "VALUE = 0\n" for name in NAMES} | {
    f"test_{name}.py": f"from {name} import VALUE\n\ndef test():\n    assert VALUE == 1\n" for name in NAMES
}


def attempt(request):
    """One fix works at once, and one at the second attempt. The third tries to change its test."""
    name = next(name for name in NAMES if f"Make test_{name}.py" in request.prompt)
    file, content = f"{name}.py", "VALUE = 1\n"
    if name == "hopeless":
        file, content = "test_hopeless.py", "def test():\n    pass\n"
    elif name == "tricky" and "rolled back" not in request.prompt:
        content = "VALUE = 2\n"
    roles = [message["role"] for message in reversed(request.messages)]
    steps = [call("read", filePath=file), call("write", filePath=file, content=content), "Done."]
    return steps[roles[: roles.index("user")].count("tool")]


def test_the_example_writes_patches_that_fix_the_tests_and_a_report(sandbox, model, kind, tmp_path):
    project, out = sandbox.project(FILES), tmp_path / "out"
    env = isolated_env(tmp_path / "home") | {"OPENCORVUS_BIN_PATH": None, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    env |= {f"{kind.upper()}_BIN_PATH": installed(kind), f"{kind.upper()}_CONFIG_CONTENT": json.dumps(model.config())}
    model.respond(attempt)
    state = git_state(project)
    done = subprocess.run(
        [sys.executable, EXAMPLE, *(f"test_{name}.py" for name in NAMES), "--out", out],
        cwd=project,
        env=environment_with(env),
        capture_output=True,
        text=True,
        timeout=280,
    )
    assert (done.returncode, done.stderr) == (1, "")

    report = (out / "report.md").read_text()
    rows = [line.strip("| ").split(" | ") for line in report.splitlines()[4:7]]
    assert [row[1:3] for row in rows] == [["fixed", "1"], ["fixed", "2"], ["not fixed", "2"]]
    costs = [float(row[3].removeprefix("$")) for row in rows]
    assert 0 < costs[0] < costs[1]
    assert abs(float(report.partition("Spent $")[2].split()[0]) - sum(costs)) < 0.0003

    def sources():
        return {name: file[0].decode() for name, file in tree(project).items() if name.endswith(".py")}

    assert (sources(), git_state(project)) == (FILES, state)
    git(project, "apply", *out.glob("*.patch"))
    assert sources() == FILES | {"easy.py": "VALUE = 1\n", "tricky.py": "VALUE = 1\n"}
