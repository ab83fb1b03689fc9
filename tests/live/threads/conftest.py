"""Every test here that takes `client` or `connect` runs with the sync and with the async client."""

from tests.live.runs.conftest import _shared_project, client, connect, project, relay, thread  # noqa: F401
from tests.support.cassette import tape  # noqa: F401
from tests.support.taped_threads import taped  # noqa: F401
