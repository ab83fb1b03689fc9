from tests.support.cassette import tape  # noqa: F401
from tests.unit.projects.trees import state_folder  # noqa: F401
