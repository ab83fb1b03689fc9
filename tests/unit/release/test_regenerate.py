import os
import subprocess

import pytest

from scripts.contract import ROOT, ContractError
from scripts.contract.servers import OPENCORVUS
from scripts.release import regenerate


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("failure", [ContractError, KeyboardInterrupt])
def test_a_failure_leaves_the_tree_as_it_was(tmp_path, failure):
    contract, package = tmp_path / "openapi.json", tmp_path / "generated"
    package.mkdir()
    for path in (contract, package / "changed.py", package / "removed.py"):
        path.write_text("old")
    before = contents(tmp_path)
    with pytest.raises(failure), regenerate.restored_on_failure([contract, package]):
        for path in (contract, package / "changed.py", package / "added.py"):
            path.write_text("new")
        (package / "removed.py").unlink()
        raise failure
    assert contents(tmp_path) == before


def test_a_folder_that_is_no_checkout_is_named(tmp_path):
    with pytest.raises(ContractError, match="is not a checkout of OpenCorvus"):
        regenerate.regenerate(tmp_path, None)


@pytest.fixture
def job(tmp_path, monkeypatch):
    """Runs the job on a scratch contract, with a `make` whose named steps fail."""
    contract, make = tmp_path / "openapi.json", tmp_path / "make"
    text = '{"info": {"title": "OpenCorvus", "version": "%s"}, "paths": {}, "components": {"schemas": {}}}'
    contract.write_text(text % "0.0.1")
    make.write_text(
        f"""#!/bin/sh
echo "$2" >> "{tmp_path}/steps"
[ "$2" != spec ] || printf '{text}' "${{4#VERSION=}}" > "{contract}"
case " $FAILING " in *" $2 "*) echo "trouble in $2" >&2; exit 2;; esac
"""
    )
    make.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(regenerate, "server_of", lambda document: OPENCORVUS._replace(contract=contract))
    monkeypatch.setattr(regenerate, "WRITTEN", [contract])

    def run(version, failing):
        monkeypatch.setenv("FAILING", " ".join(failing))
        return regenerate.regenerate(tmp_path / "upstream.json", version)

    return run


@pytest.mark.parametrize(
    ("failing", "steps"),
    [
        ([], "spec generate lint check-api test-all"),
        (["lint", "test-all"], "spec generate lint check-api test-all"),
        (["generate"], "spec generate"),
        (["check-api"], "spec generate lint check-api test-all"),
    ],
)
def test_for_a_newer_server_the_files_are_kept_and_the_report_tells_what_failed(job, tmp_path, failing, steps):
    report, failed = job("9.0.0", failing)
    assert (failed, (tmp_path / "steps").read_text().split()) == (failing, steps.split())
    assert report.count("## Failed") == len(failing)
    assert all(f"## Failed: `make {step}`\n\n    trouble in {step}\n" in report for step in failing)
    assert "9.0.0" in (tmp_path / "openapi.json").read_text()


@pytest.mark.parametrize(("version", "step"), [("0.0.2", "lint"), ("9.0.0", "spec")])
def test_any_other_failure_puts_the_files_back(job, tmp_path, version, step):
    with pytest.raises(ContractError, match=f"`make {step}` failed, so nothing was changed"):
        job(version, [step])
    assert "0.0.1" in (tmp_path / "openapi.json").read_text()


def test_a_pull_request_opens_only_for_a_change_and_is_a_draft_after_a_failure(tmp_path):
    work, remote, calls = tmp_path / "work", tmp_path / "remote.git", tmp_path / "calls"
    gh = tmp_path / "gh"
    gh.write_text(f'#!/bin/sh\n[ "$2" = list ] && echo "$OPEN" || printf "%s\\n" "$@" > "{calls}"\n')
    gh.chmod(0o755)
    people = {
        f"GIT_{role}_{key}": "ci@example.invalid" for role in ("AUTHOR", "COMMITTER") for key in ("NAME", "EMAIL")
    }
    env = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}", "HOME": str(tmp_path), **people}

    def run(*command):
        return subprocess.run(command, cwd=work, env=env, check=True, capture_output=True, text=True).stdout

    for written in regenerate.WRITTEN:
        path = work / written.relative_to(ROOT) / ("module.py" if written.is_dir() else "")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("{}")
    for command in (["init", "--bare", remote], ["init"], ["add", "."], ["commit", "-m", "Start"]):
        run("git", *command)
    run("git", "remote", "add", "origin", remote)
    (tmp_path / "report").write_text("# OpenCorvus 0.0.1 to 9.9.9\n- Added `$(pet)`\n")
    script = ROOT / "scripts/release/open-pull-request.sh"

    assert run(script, tmp_path / "report") == "The client is up to date.\n"
    assert not calls.exists()

    (work / "openapi.json").write_text('{"info": {"version": "9.9.9"}}')
    (work / "generated/added.py").touch()
    run(script, tmp_path / "report")
    title = "Regenerate for OpenCorvus 9.9.9"
    pushed = run("git", "-C", remote, "show", "--name-only", "--format=%s", "regenerate-opencorvus")
    assert pushed.splitlines() == [title, "", "generated/added.py", "openapi.json"]
    assert calls.read_text().splitlines()[1:] == [
        "create",
        "--head",
        "regenerate-opencorvus",
        "--title",
        title,
        "--body",
        "# OpenCorvus 0.0.1 to 9.9.9",
        "- Added `$(pet)`",
    ]

    for number, (is_open, report, ending) in enumerate(
        [
            ("", "## Failed: `make lint`", ["--draft"]),
            ("7", "## Failed: `make lint`", ["ready", "regenerate-opencode", "--undo"]),
            ("7", "All is well.", ["ready", "regenerate-opencode"]),
        ]
    ):
        env["OPEN"] = is_open
        (work / "generated/added.py").write_text(str(number))
        (tmp_path / "report").write_text(f"# OpenCode 2.1.2 to 2.2.5\n{report}")
        run(script, tmp_path / "report")
        assert calls.read_text().splitlines()[-len(ending) :] == ending
