from tests.support.cassette import later, tape  # noqa: F401
