from tests.support.remote import _remote_server, remote  # noqa: F401
from tests.unit.projects.trees import state_folder  # noqa: F401
