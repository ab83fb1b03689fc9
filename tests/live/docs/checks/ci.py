"""The checks of docs/ci.md."""

import json
import tempfile
from pathlib import Path

from tests.support.changes import git
from tests.support.manual_checks import BROKEN, FIX, FIXED, PROJECT, block
from tests.support.runs import shell

PATCH = "-    return a - b\n+    return a + b\n"


@block("Make the tests pass.")
def the_patch_has_the_fix(page):
    (page.project / "fix.patch").symlink_to("README.md")
    assert page.run(*FIX, "Fixed.").startswith("Fixed.")
    assert PATCH in page.read("fix.patch")
    assert page.read("README.md") == PROJECT["README.md"]


def review(page, *replies):
    """Review a commit that breaks the test. Return the program's failure and the files that it wrote."""
    project = page.sandbox.project(PROJECT | {"src/calc.py": FIXED})
    (project / "src/calc.py").write_text(BROKEN)
    git(project, "commit", "-qam", "Subtract")
    with tempfile.TemporaryDirectory() as folder:
        results = Path(folder, "review")
        page.execute(f"import sys; sys.argv[1:] = {[str(project), str(results)]!r}")
        page.run(*replies, replace={"sys.exit(failure)": ""})
        return page.value("failure"), {path.name: path.read_text() for path in results.iterdir()}


@block("Review the pull request")
def the_review_leaves_its_results_even_if_it_fails(page):
    failure, files = review(page, shell("git diff HEAD^1 HEAD"), *FIX, "The sign was wrong.")
    assert failure is None
    assert "+    return a - b" in page.model.requests[1].tool_results[-1]
    assert PATCH in files["fix.patch"]
    assert "The sign was wrong." in files["transcript.md"]
    assert json.loads(files["transcript.json"])["schema_version"] == "ATIF-v1.8"

    failure, files = review(page, *["It looks fine."] * 3)
    assert failure.startswith("The review ended with CheckFailedError.")
    assert "1 failed" in files["transcript.md"]
    assert files["fix.patch"] == ""
