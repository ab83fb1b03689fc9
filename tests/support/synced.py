"""A local folder and its project on the server, for the tests of sync and pull."""

import pytest

from tests.support.cassette import TAPES
from tests.unit.projects.trees import write

both_servers = pytest.mark.only("opencode2", "opencorvus")
# OpenCode 2 has no such routes, and changes files only with scripts.
file_routes = pytest.mark.parametrize("tape", TAPES, indirect=True)


@pytest.fixture
def local(tmp_path):
    return write(tmp_path / "local", {"a.txt": "one\n"})


def contents(root):
    files = {path.relative_to(root).as_posix(): path for path in root.rglob("*") if path.is_file()}
    others = (".git", ".opencorvus", "README.md")
    return {name: path.read_bytes() for name, path in files.items() if not name.startswith(others)}


def outcome(result):
    return {key: paths for key in ("uploaded", "deleted", "conflicts", "skipped") if (paths := getattr(result, key))}


class Remote:
    """The project's folder on the server. A replay has none, and holds the client to the recorded writes instead."""

    def __init__(self, tape):
        self.tape, self.path = tape, tape.project()

    def write(self, files):
        write(self.path, files)
        self.tape.mark(f"write {' '.join(files)}")

    def remove(self, *names):
        for name in names:
            (self.path / name).unlink(missing_ok=not self.tape.live)
        self.tape.mark(f"remove {' '.join(names)}")

    def check(self, files):
        if self.tape.live:
            assert contents(self.path) == files


@pytest.fixture
def remote(tape):
    return Remote(tape)


@pytest.fixture
def projects(tape, remote):
    with tape.client(remote.path, max_retries=0) as client:
        yield client.projects
