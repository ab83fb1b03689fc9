"""The SDK adds its patterns to `.git/info/exclude`, and keeps what the user wrote there."""

import subprocess

import pytest

from opencorvus._backends.opencorvus.repository import exclude_secrets, kept_clean, unprotected_secrets
from opencorvus._backends.server_files import SERVER_LINES


def start_a_task(project):
    assert unprotected_secrets(exclude_secrets(str(project))) == []


def open_the_project(project):
    with kept_clean(str(project)):
        (project / ".gitignore").write_text("".join(f"{line}\n" for line in SERVER_LINES[".gitignore"]))


@pytest.mark.parametrize("linked", [False, True], ids=["file", "link"])
@pytest.mark.parametrize("add_patterns", [start_a_task, open_the_project])
def test_the_users_own_patterns_stay(tmp_path, add_patterns, linked):
    subprocess.run(["git", "init", "-q", project := tmp_path / "project"], check=True)
    (project / ".env").write_text("KEY=1\n")
    own = exclude = project / ".git/info/exclude"
    exclude.parent.mkdir(exist_ok=True)
    if linked:
        exclude.unlink(missing_ok=True)
        exclude.symlink_to(own := tmp_path / "patterns")
    own.write_text("drafts/\n")
    for _ in range(2):
        add_patterns(project)
    assert own.read_text().endswith("\ndrafts/\n")
    assert own.read_text().count("# Added by opencorvus-sdk") == 1
    assert exclude.is_symlink() == linked
