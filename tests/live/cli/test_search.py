import json

import pytest
from huggingface_hub.constants import HF_HUB_CACHE

from opencorvus.testing import call
from tests.support.changes import git
from tests.support.search import FILES, fill


@pytest.fixture
def project(agent_project):
    """Not the shared one, since the test commits."""
    return agent_project


@pytest.mark.parametrize("worktree", [False, True])
def test_a_run_searches_the_folder_in_which_it_works(corvus, model, project, worktree):
    git(fill(project, FILES), "add", "app")
    git(project, "commit", "-m", "Add the app")
    fill(project, {"draft.py": "def hash_password(): pass\n"})
    model.script(call("semantic_search", query="verify login credentials", limit=20), "Done.")
    words = ["--search", "--hide", "app/dates.py", "--json", *["--worktree"] * worktree]
    done = corvus("run", "Go", *words, HF_HUB_CACHE=HF_HUB_CACHE)
    output = json.loads(done.stdout)["tool_calls"][0]["output"]
    assert "Accounts.check_password" in output
    assert "dates.py" not in output
    assert ("draft.py" in output) is not worktree
