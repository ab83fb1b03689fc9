import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

USAGE = Path(__file__).with_name("usage.py")


@pytest.mark.parametrize(
    "command", [["mypy", "--strict"], ["pyright", "--pythonpath", sys.executable]], ids=lambda c: c[0]
)
def test_a_checker_flags_the_wrong_lines_and_no_others(command, tmp_path):
    shutil.copy(USAGE, tmp_path)  # away from this project's settings, as a user's file is
    checked = subprocess.run([sys.executable, "-m", *command, USAGE.name], cwd=tmp_path, capture_output=True, text=True)
    flagged = {int(line) for line in re.findall(r"usage\.py:(\d+):.* error", checked.stdout)}
    wrong = {number for number, line in enumerate(USAGE.read_text().splitlines(), 1) if line.endswith("# wrong")}
    assert flagged == wrong, checked.stdout + checked.stderr
