from tests.live.runs.conftest import _shared_project, client, connect, project, thread  # noqa: F401
