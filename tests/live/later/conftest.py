from tests.support.cassette import later  # noqa: F401
from tests.support.taped_threads import taped_later  # noqa: F401
