import pytest

from opencorvus import GitNotFoundError
from opencorvus.testing import Sandbox


def test_a_sandbox_says_that_git_is_missing(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(GitNotFoundError, match="Install git"):
        Sandbox()
