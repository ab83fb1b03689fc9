from tests.support.cassette import tape  # noqa: F401
