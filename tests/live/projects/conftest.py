from tests.support.cassette import later, tape  # noqa: F401
from tests.support.synced import local, projects, remote  # noqa: F401
from tests.unit.projects.trees import state_folder  # noqa: F401
