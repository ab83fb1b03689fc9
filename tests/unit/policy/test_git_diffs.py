"""A policy refuses the git commands that would get round the attributes which keep secret files out of diffs."""

import subprocess

import pytest

from opencorvus import ApprovalRequest, Policy

FILES = (".env", "app/main.py", "app/vault/plan.txt", "app/secrets.json")
COMMANDS = ["git *"]


def git(folder, *words):
    identity = ("-c", "user.name=a", "-c", "user.email=a@example.invalid")
    return subprocess.check_output(["git", *identity, *words], cwd=folder, text=True).strip()


@pytest.fixture
def top(tmp_path):
    for name in FILES:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"text of {name}\n")
    for words in (["init", "-q"], ["add", "-f", "."], ["commit", "-qm", "Start"]):
        git(tmp_path, *words)
    return tmp_path.resolve()


def allows(project, line, **lists):
    request = ApprovalRequest(
        "id", "bash", {"command": line}, "bash", "session", {}, kind="command", command=line, directory=project
    )
    return Policy(commands=COMMANDS, hide=["/vault/"], **lists).allows(request)


@pytest.mark.parametrize(
    "line",
    [
        *("git diff", "git diff HEAD^{tree} -- main.py", "git --no-pager log -p -Sa", "git log HEAD..HEAD", "git show"),
        *(
            "git show HEAD:app/main.py",
            "git show HEAD:app",
            "git diff HEAD@{0}",
            "git branch -a",
            "git grep -n text",
        ),
    ],
)
def test_ordinary_commands_are_allowed(top, line):
    assert allows(top / "app", line)


@pytest.mark.parametrize(
    "line",
    [
        *("git diff --text", "git log -pa", "git show --binary", "git grep -a text", "git cat-file --batch"),
        *("git -c core.attributesFile= diff", "git archive HEAD", "git format-patch --stdout -1"),
        *("git show HEAD:.env", "git show :0:app/vault/plan.txt", "git show HEAD:app/vault/plan.txt"),
        *("git show {blob}", "git diff {blob}..{blob}", "git show {tree}:plan.txt", "git diff HEAD:app HEAD"),
        "git show @{{upstream}} {blob}",
    ],
)
def test_a_command_that_would_show_such_a_file_is_refused(top, line):
    ids = {"blob": git(top, "rev-parse", "--short", "HEAD:.env"), "tree": git(top, "rev-parse", "HEAD:app/vault")}
    assert not allows(top / "app", line.format(**ids))


@pytest.mark.parametrize("is_deleted", [False, True])
def test_diffs_are_refused_if_the_repositorys_attributes_expose_such_a_file(top, is_deleted):
    (top / ".gitattributes").write_text("*.py diff=python\n")
    git(top, "add", ".gitattributes")
    if is_deleted:
        git(top, "rm", "-q", "app/secrets.json")
    assert allows(top, "git log -p")
    (top / ".gitattributes").write_text("*.json diff=json\n")
    assert not allows(top, "git log -p")
    assert allows(top, "git log --oneline -5") and allows(top, "git status")
    assert allows(top, "git log -p", read=["secrets.json"])


def test_on_a_remote_server_an_id_must_be_marked_as_a_commits(tmp_path):
    assert not allows(tmp_path / "elsewhere", "git show abc1234")
    assert allows(tmp_path / "elsewhere", "git show abc1234^{commit} HEAD abc1234~2")


def test_the_repositorys_attributes_are_checked_for_a_hidden_file_of_a_project_in_a_subfolder(top):
    (top / ".gitattributes").write_text("*.txt diff=markdown\n")
    assert not allows(top / "app", "git show")


@pytest.mark.parametrize(
    ("line", "is_allowed"),
    [
        *((line, True) for line in ("git diff HEAD -- app/main.py", "git -C app log -p -- main.py", "git stash -u")),
        *((line, False) for line in ("git diff -- app", "git diff -- .", "git diff --", "git diff -- ':!app/main.py'")),
        *((line, False) for line in ("git diff -- 'a*'", "git -C app diff -- ..", "git show --full-diff -- notes")),
        *((line, False) for line in ("git status -v", "git commit --dry-run --verbose", "git stash show -p")),
    ],
)
def test_if_attributes_expose_such_a_file_only_the_commands_that_could_show_it_are_refused(top, line, is_allowed):
    (top / ".gitattributes").write_text("*.json filter=lfs diff=lfs merge=lfs -text\n")
    assert allows(top, line) == is_allowed


@pytest.mark.parametrize(
    ("line", "is_allowed"),
    [
        *((line, True) for line in ("git commit -m 'Fix /api/users'", "git commit -qam 'Load .env' -m 'In / out'")),
        *((line, True) for line in ("git grep -n /api/users", "git grep -e /api -- app")),
        *((line, False) for line in ("git commit -m Fix .env", "git commit -m -m .env", "git commit -F /outside")),
        *((line, False) for line in ("git commit -- -m .env", "git commit -t -m -F/outside", "git grep -f /outside")),
    ],
)
def test_a_commit_message_or_a_search_pattern_is_not_taken_for_a_path(top, line, is_allowed):
    assert allows(top, line) == is_allowed
