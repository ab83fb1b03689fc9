import os

import pytest

from opencorvus._backends import backend_of
from opencorvus._core.io import drive
from tests.unit.projects.trees import write


@pytest.mark.parametrize("is_local", [True, False])
def test_each_server_finds_the_secret_files_of_the_whole_project(client, project, monkeypatch, is_local):
    write(
        project, dict.fromkeys(["a/b/.env", "a/.env.example", "node_modules/x/test.pem"], "x") | {".gitignore": ".env"}
    )
    is_folder = os.path.isdir
    monkeypatch.setattr(os.path, "isdir", lambda path: is_folder(path) and (is_local or path != str(project)))
    backend = drive(backend_of(client._runtime))
    assert drive(backend.secret_files(str(project))) == ["a/b/.env"]
    with (project / ".git/config").open("a") as config:
        config.write("[http]\nextraheader = made-up\n")
    assert sorted(drive(backend.secret_files(str(project)))) == [".git/config", "a/b/.env"]
