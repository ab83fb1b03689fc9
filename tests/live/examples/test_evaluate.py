import json

from opencorvus.testing import call, usage
from tests.support.changes import git, git_state

TASKS = """
[easy]
prompt = "Write easy.txt"
check = "grep -q right easy.txt"
edit = ["*.txt"]

[hard]
prompt = "Write hard.txt"
check = "grep -q right hard.txt"
edit = ["*.txt"]
"""
MODELS = ("--model", "scripted/main", "--model", "scripted/backup")


def answer(request):
    """The main model is expensive and solves both tasks. The other is cheap, and solves only the easy one."""
    file, is_main = request.prompt.split()[-1], request.model == "scripted/main"
    if request.tool_results:
        return ["Done.", usage(10_000 if is_main else 1_000, 0)]
    verdict = "right" if is_main or file == "easy.txt" else "wrong"
    return [call("write", filePath=file, content=f"{verdict}, says {request.model}\n"), usage(1_000, 0)]


def rows_of(out):
    return [line.strip("| ").split(" | ") for line in (out / "report.md").read_text().splitlines()[2:6]]


def test_the_example_rates_the_models_and_keeps_the_cheapest_patches(sandbox, model, run_confined_example, tmp_path):
    project, out = sandbox.project({"tasks.toml": TASKS}), tmp_path / "out"
    model.respond(answer)
    state = git_state(project)
    done = run_confined_example("evaluate.py", project, "tasks.toml", *MODELS, "--attempts", "1", "--out", out)
    assert (done.returncode, "100%" in done.stderr) == (0, True), done.stderr

    rows = rows_of(out)
    assert [row[:4] for row in rows] == [
        ["easy", "scripted/main", "1 of 1 (100%)", "0"],
        ["easy", "scripted/backup", "1 of 1 (100%)", "0"],
        ["hard", "scripted/main", "1 of 1 (100%)", "0"],
        ["hard", "scripted/backup", "0 of 1 (0%)", "0"],
    ]
    costs = [float(row[4].removeprefix("$")) for row in rows]
    assert 0 < costs[1] < costs[0]
    assert abs(float(done.stdout.partition("Spent $")[2].split()[0]) - sum(costs)) < 0.0003

    transcripts = {path.name: path.read_text() for path in (out / "transcripts").iterdir()}
    assert [json.loads(text)["schema_version"] for text in transcripts.values()] == ["ATIF-v1.8"] * 4
    assert "wrong, says scripted/backup" in transcripts["hard-scripted%2Fbackup-1.json"]

    assert (git_state(project), list(project.glob("*.txt"))) == (state, [])
    git(project, "apply", *out.glob("*.patch"))
    assert (project / "easy.txt").read_text() == "right, says scripted/backup\n"
    assert (project / "hard.txt").read_text() == "right, says scripted/main\n"


def test_attempts_that_the_budget_stops_do_not_count_as_failures(sandbox, model, run_confined_example, tmp_path):
    project, out = sandbox.project({"tasks.toml": TASKS}), tmp_path / "out"
    model.respond(answer)
    done = run_confined_example(
        "evaluate.py", project, "tasks.toml", *MODELS, "--usd", "0.0001", "--jobs", "1", "--out", out
    )
    assert done.returncode == 0, done.stderr
    assert [row[2:4] for row in rows_of(out)] == [["-", "3"]] * 4
    assert not list(out.glob("*.patch"))
