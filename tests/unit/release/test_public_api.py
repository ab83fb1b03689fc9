import pytest

from scripts.release import public_api


@pytest.mark.parametrize(
    ("now", "faults"),
    [
        (["a", "b=", "*c="], []),
        (["a=", "b=", "d=", "*c=", "*e="], []),
        (["a", "b="], ["f: the argument c is gone"]),
        (["a", "*b=", "*c="], ["f: the argument b has moved"]),
        (["a", "d=", "b=", "*c="], ["f: the argument b has moved"]),
        (["a", "b", "*c="], ["f: the argument b has become required"]),
        (["a", "b=", "*c=", "*d"], ["f: the argument d has become required"]),
    ],
)
def test_what_breaks_a_call(now, faults):
    assert public_api.breaks({"f": ["a", "b=", "*c="]}, {"f": now, "g": None}) == faults


def test_a_name_that_disappears_is_a_break():
    assert public_api.breaks({"f": None}, {}) == ["f is gone"]


def test_the_snapshot_sees_helpers_operations_models_and_commands():
    names = public_api.take()
    assert {"base_url=", "*directory=", "*password="} <= set(names["opencorvus.OpenCorvus"])
    assert {"*executable=", "*approvals="} <= set(names["opencorvus.OpenCorvus.embedded"])
    assert {"*max_steps=", "*output="} <= set(names["opencorvus.runs.Thread.run"])
    assert "opencorvus.ServerProcess.url" in names
    assert names["client.session.get"][0] == "session_id"
    assert "*message_id" in names["opencorvus.types.TextPart"]
    assert "*--json=" in names["corvus run"]
