"""Python tools on OpenCorvus. This also runs from a recording, where every write must be the recorded one."""

import pytest

from opencorvus.testing import call


@pytest.mark.filterwarnings("error::UserWarning")
def test_an_entry_is_added_granted_assigned_and_removed(taped):
    def divide(by: int) -> float:
        return 1 / by

    taped.model.script(call("divide", by=0), "Sorry.")
    with taped.client() as client:
        result = client.threads.start(tools=[divide], mode="chat").run("Go.")
    (used,) = result.tool_calls
    assert (used.name, used.status, used.error) == ("divide", "error", "ZeroDivisionError: division by zero")
    assert (result.text, result.denied) == ("Sorry.", [])
