"""`corvus doctor --features`."""

import pytest


@pytest.mark.only("opencode")
def test_options_that_it_would_ignore_are_refused(alone):
    done = alone("doctor", "--features", "--model", "a/b")
    assert (done.returncode, "leave out" in done.stderr) == (2, True)
