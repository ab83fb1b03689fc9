"""The check for uncommitted changes, called without starting a task."""

import pytest

from opencorvus import DirtyTreeError
from opencorvus._core.io import drive
from opencorvus.tasks._clean_tree import require_clean
from tests.live.tasks.conftest import _small_recordings, state_folder, tape  # noqa: F401

# ruff: noqa: F811


def dirt(client):
    try:
        drive(require_clean(client._runtime))
    except DirtyTreeError as error:
        return error.paths
    return []


@pytest.mark.parametrize(
    "text",
    [None, b"build/\r\n*.log\r\n", b"\xef\xbb\xbfbuild/\n*.log"],
    ids=["absent", "crlf", "bom_and_no_last_newline"],
)
def test_what_the_server_adds_is_no_dirt(tape, text):
    project = tape.project(text and {".gitignore": text, ".gitattributes": b"*.sh text"})
    with tape.client(project) as client:
        assert client.vcs.get().dirty
        assert dirt(client) == []
        with (project / ".gitignore").open("a") as file:
            file.write("secrets/\n")
        tape.mark("edit")
        assert dirt(client) == [".gitignore"]
