"""An index that an earlier release wrote keeps opening, and search needs no git."""

import json
import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path

from opencorvus.search import CodeIndex, IndexUpdate
from tests.support.search import FILES, Embed, fill


def test_the_index_of_commit_1b41b48_opens_and_nothing_is_embedded_again(root, state):
    """The fixture is an SQL dump of the index that this commit made of `FILES`."""
    folder = state / "search" / sha256(json.dumps([str(root.resolve()), None]).encode()).hexdigest()[:32]
    folder.mkdir(parents=True)
    with closing(sqlite3.connect(folder / "index.sqlite")) as db:
        db.executescript(Path(__file__).with_name("index_of_1b41b48.sql").read_text())

    index = CodeIndex(root, embed=(embed := Embed(size=32)))
    assert index.stats().files == len(FILES)
    assert index.update() == IndexUpdate([], [], [], {})
    assert embed.texts == []
    assert index.search("check_password")[0].name == "check_password"
    assert len(embed.texts) == 2  # Only the query and the text that identifies the model were embedded.


def test_search_applies_ignore_rules_without_git(root, index, tmp_path, monkeypatch):
    fill(root, {".git/info/exclude": "README.md\n", ".gitignore": "web/\n"})
    monkeypatch.setenv("PATH", str(tmp_path))
    assert index.update().added == [".gitignore", "app/auth.py", "app/dates.py"]
