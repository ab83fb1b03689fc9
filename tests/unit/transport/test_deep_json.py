"""Replies and events that are nested more deeply than Python can handle."""

import httpx
import pytest

from opencorvus import OpenCorvus, ProtocolViolationError

REMOVED = "[removed: nested too deeply]"


def get(body):
    reply = httpx.Response(200, text=body, headers={"content-type": "application/json"})
    with OpenCorvus("http://localhost", transport=httpx.MockTransport(lambda request: reply)) as client:
        return client.request("GET", "/x")


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}")])
@pytest.mark.parametrize(
    ("depth", "kept", "innermost"), [(199, 199, '}]"['), (200, 199, REMOVED), (3000, 199, REMOVED)]
)
def test_only_the_deepest_part_is_removed(opening, closing, depth, kept, innermost):
    deep = opening * depth + r'"}]\"["' + closing * depth
    reply = get(f'{{"text": "{"[" * 300}", "one": {deep}, "two": {deep}, "last": 1}}')
    assert (reply["text"], reply["last"], reply["one"]) == ("[" * 300, 1, reply["two"])
    value = reply["one"]
    for _ in range(kept):
        value = value[0 if opening == "[" else "a"]
    assert value == innermost


def test_a_deep_value_that_never_closes_is_not_json():
    with pytest.raises(ProtocolViolationError, match="not valid JSON"):
        get("[" * 3000)
