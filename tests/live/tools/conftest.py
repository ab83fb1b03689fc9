from tests.support.cassette import tape  # noqa: F401
from tests.support.remote import _remote_server, remote  # noqa: F401
from tests.support.taped_threads import taped  # noqa: F401
