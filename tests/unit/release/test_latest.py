"""The scripts of the weekly check of each server's latest release."""

import hashlib
import os
import subprocess
import tarfile
from pathlib import Path

import pytest

from tests.support.programs import program

SCRIPTS = Path(__file__).parents[3] / "scripts" / "release"
ARCHIVE = "opencorvus-linux-x64.tar.gz"


@pytest.mark.parametrize("line", ["{right}  {name}", "{right} *{name}", "{wrong}  {name}", "{right}  other.tar.gz"])
def test_a_download_is_unpacked_only_if_its_sum_is_listed(tmp_path, line):
    with tarfile.open(tmp_path / ARCHIVE, "w:gz") as archive:
        archive.add(program(tmp_path / "opencorvus", "echo 9.9.9"), "bundle/opencorvus")
    right = hashlib.sha256((tmp_path / ARCHIVE).read_bytes()).hexdigest()
    (tmp_path / "SHA256SUMS").write_text(line.format(right=right, wrong="0" * 64, name=ARCHIVE) + "\n")
    command = [SCRIPTS / "install-latest.sh", "opencorvus", tmp_path / "server"]
    done = subprocess.run(command, env=os.environ | {"OPENCORVUS_RELEASES": tmp_path.as_uri()}, capture_output=True)
    if "wrong" in line or "other" in line:
        assert (done.returncode, done.stdout, (tmp_path / "server/unpacked").exists()) == (1, b"", False)
    else:
        assert subprocess.check_output([done.stdout.strip()]) == b"9.9.9\n"


@pytest.mark.parametrize(("found", "action"), [("", "issue create --title The latest"), ("7", "issue comment 7")])
def test_a_failure_opens_one_issue(tmp_path, found, action):
    program(tmp_path / "gh", f'if [ "$2" = list ]; then echo {found}; else echo "$@"; fi')
    (tmp_path / "features.log").write_text("fail  tasks  `it` $(broke)\n")
    command = [SCRIPTS / "report-failure.sh", "opencorvus", "the-run", tmp_path / "features.log", tmp_path / "none.log"]
    said = subprocess.check_output(command, env=os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}, text=True)
    assert said.startswith(action)
    assert said.endswith("### features.log\n\n    fail  tasks  `it` $(broke)\n")
