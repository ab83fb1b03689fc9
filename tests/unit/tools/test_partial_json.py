import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opencorvus.tools import PartialJson, parse_partial_json

scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False)
texts = st.text(max_size=6) | st.text('\\"1e😀\n', max_size=6)
values = st.recursive(
    scalars | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=8,
)


def is_start_of(part, whole):
    if isinstance(part, str):
        return whole.startswith(part)
    if isinstance(part, dict):
        return list(part) == list(whole)[: len(part)] and all(is_start_of(part[key], whole[key]) for key in part)
    if isinstance(part, list):
        return len(part) <= len(whole) and all(map(is_start_of, part, whole))
    return part == whole


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.dictionaries(texts, values, max_size=4), st.booleans(), st.sampled_from([None, 1]))
def test_every_prefix_previews_the_start_of_the_document(document, ensure_ascii, indent):
    text = json.dumps(document, ensure_ascii=ensure_ascii, indent=indent)
    partial = PartialJson()
    for end, character in enumerate(text, 1):
        partial.add(character)
        assert partial.value == parse_partial_json(text[:end])
        assert isinstance(partial.value, dict)
        assert is_start_of(partial.value, document)
        assert partial.complete == (end == len(text))
    assert partial.value == document


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('{"file_path": "src/ap', {"file_path": "src/ap"}),
        ('{"a": [1, {"b": "x\\', {"a": [1, {"b": "x"}]}),
        ('{"a": "v1', {"a": "v1"}),
        ('{"a": 1, "lim', {"a": 1}),
        ('{"a": 12', {}),
        ('{"a": 12 ', {"a": 12}),
        ('{"a": tru', {}),
        ('{"a": "x\\ud83d', {"a": "x"}),
        ("", None),
        (" ", None),
        ("not JSON", None),
        ("12", 12),
    ],
)
def test_previews(text, value):
    partial = PartialJson()
    partial.add(text)
    assert (parse_partial_json(text), partial.value, partial.complete) == (value, value, False)


def test_deep_nesting_does_not_raise():
    partial = PartialJson()
    partial.add("[" * 100_000)
    assert not partial.complete


def test_a_chunk_may_end_in_half_an_emoji():
    partial = PartialJson()
    partial.add('{"a": "x\ud83d')
    assert partial.value == {"a": "x"}
    partial.add('\ude00"}')
    assert (partial.value, partial.complete) == ({"a": "x😀"}, True)


def test_reset_starts_again_and_earlier_values_stay():
    partial = PartialJson()
    partial.add('{"a": 1}')
    first = partial.value
    partial.reset()
    assert (partial.value, partial.complete) == (None, False)
    partial.add('{"b": "x')
    assert (first, partial.value) == ({"a": 1}, {"b": "x"})


def test_bytes_are_refused_and_nothing_is_lost():
    partial = PartialJson()
    partial.add('{"a": "x')
    with pytest.raises(TypeError, match="not bytes"):
        partial.add(b"y")
    assert partial.value == {"a": "x"}
