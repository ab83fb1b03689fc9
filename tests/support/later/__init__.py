"""The real OpenCorvus 0.0.52 behind a relay that makes it behave as the source of the 0.1 line reads.

It proves that the SDK follows what was read, and nothing about a real 0.1 server.

    from tests.support.cassette import later  # in the folder's conftest.py; it is used like `tape`

Each file in `rules/` holds the differences of one subject, and is loaded without being listed anywhere:

    @rule("POST /task")
    def a_task_needs_a_profile(request, forward):
        return forward(request) if "promptProfile" in request.json else invalid("promptProfile")

The program `opencorvus` in this folder starts the pair, so any live test can run on it:

    OPENCORVUS_EARLIER_BIN_PATH=<0.0.52> OPENCORVUS_BIN_PATH=tests/support/later/opencorvus pytest -k opencorvus ...
"""

from pathlib import Path

PROGRAM = Path(__file__).with_name("opencorvus")
