from opencorvus.testing import call
from tests.support.changes import git, git_state, tree

NAMES = ("easy", "tricky", "hopeless")
FILES = {f"{name}.py": "VALUE = 0\n" for name in NAMES} | {
    f"test_{name}.py": f"from {name} import VALUE\n\ndef test():\n    assert VALUE == 1\n" for name in NAMES
}


def attempt(request):
    """One fix works at once, and one at the second attempt. The third tries to change its test."""
    name = next(name for name in NAMES if f"Make test_{name}.py" in request.prompts[0])
    file, content = f"{name}.py", "VALUE = 1\n"
    if name == "hopeless":
        file, content = "test_hopeless.py", "def test():\n    pass\n"
    elif name == "tricky" and len(request.prompts) == 1:
        content = "VALUE = 2\n"
    steps = [call("read", filePath=file), call("write", filePath=file, content=content), "Done."]
    return steps[len(request.tool_results)]


def test_the_example_writes_patches_that_fix_the_tests_and_a_report(sandbox, model, run_confined_example, tmp_path):
    project, out = sandbox.project(FILES), tmp_path / "out"
    model.respond(attempt)
    state = git_state(project)
    done = run_confined_example("ci_fixer.py", project, *(f"test_{name}.py" for name in NAMES), "--out", out)
    assert (done.returncode, done.stderr) == (1, "")

    report = (out / "report.md").read_text()
    rows = [line.strip("| ").split(" | ") for line in report.splitlines()[2:5]]
    assert [row[1:3] for row in rows] == [
        ["fixed by 1.patch", "1"],
        ["fixed by 2.patch", "2"],
        ["not fixed (check_failed)", "2"],
    ]
    costs = [float(row[3].removeprefix("$")) for row in rows]
    assert 0 < costs[0] < costs[1]
    assert abs(float(report.partition("Spent $")[2].split()[0]) - sum(costs)) < 0.0003

    def sources():
        return {name: file[0].decode() for name, file in tree(project).items() if name.endswith(".py")}

    assert (sources(), git_state(project)) == (FILES, state)
    git(project, "apply", *out.glob("*.patch"))
    assert sources() == FILES | {"easy.py": "VALUE = 1\n", "tricky.py": "VALUE = 1\n"}
