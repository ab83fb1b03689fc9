import pytest

from opencorvus.testing import Sandbox
from tests.support.cassette import TAPES, Tape, _Log, _taping, later, opencorvus_sandbox  # noqa: F401
from tests.support.synced import local, projects, remote  # noqa: F401
from tests.unit.projects.trees import state_folder  # noqa: F401


@pytest.fixture(scope="module")
def _opencode2(opencode2_program):
    with Sandbox(kind="opencode", executable=opencode2_program) as sandbox:
        yield sandbox


@pytest.fixture(params=[*TAPES, "opencode2"])
def tape(request, tmp_path):
    """The usual `tape`, and OpenCode 2 as well, which is not recorded."""
    if request.param == "opencode2":
        sandbox = request.getfixturevalue("_opencode2")
        yield Tape(_Log(), sandbox.model, tmp_path, sandbox)
    else:
        with _taping(request, tmp_path, opencorvus_sandbox) as tape:
            yield tape
