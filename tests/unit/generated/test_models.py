import copy
import pickle

import pytest

from opencode_api.unions import session_message_info
from opencorvus import types
from tests.support.operations import operation

TEXT = {"id": "prt_1", "type": "text", "messageID": "msg_1", "sessionID": "ses_1", "text": "hi"}


def event(part):
    return operation("event.subscribe").decode({"type": "message.part.updated", "properties": {"part": part}})


def test_absent_and_null_both_read_as_none_and_stay_apart():
    absent, null = types.TextPart.from_dict(TEXT), types.TextPart.from_dict({**TEXT, "metadata": None})
    assert absent.metadata is null.metadata is None
    assert (absent.to_dict(), null.to_dict()) == (TEXT, {**TEXT, "metadata": None})


def test_unknown_fields_and_enum_values_are_kept():
    newer = {**TEXT, "kind": "hologram", "mood": {"level": [1, None]}}
    part = types.TextPart.from_dict(newer)
    assert (part.kind, part.additional_properties) == ("hologram", {"mood": {"level": [1, None]}})
    assert part.to_dict() == newer


def test_a_change_shows_in_to_dict_and_not_in_the_json_that_was_read():
    read = {**TEXT, "kind": "context"}
    part = types.TextPart.from_dict(read)
    part.text, part.kind = "bye", None
    assert part.to_dict() == {**TEXT, "text": "bye"}
    assert read == {**TEXT, "kind": "context"}


def test_a_model_built_in_python_fills_in_its_tag():
    assert types.TextPart(id="prt_1", message_id="msg_1", session_id="ses_1", text="hi").to_dict() == TEXT


@pytest.mark.parametrize(
    ("raw", "tag"),
    [
        ({"type": "from.the.future", "properties": {}}, "from.the.future"),
        ({"type": "session.created", "properties": 3}, "session.created"),
        ({"type": ["session.created"]}, ""),
        ({}, ""),
        ([1], ""),
        (None, ""),
    ],
)
def test_an_unknown_or_malformed_event_is_unknown(raw, tag):
    decoded = operation("event.subscribe").decode(raw)
    assert (type(decoded), decoded.type, decoded.raw, decoded.to_dict()) == (types.Unknown, tag, raw, raw)
    assert isinstance(decoded, types.Event)


@pytest.mark.parametrize("raw", [{**TEXT, "type": "hologram"}, {**TEXT, "text": 3}])
def test_an_unknown_part_leaves_its_event_typed(raw):
    decoded = event(raw)
    assert not isinstance(decoded, types.Unknown)
    assert decoded.properties.part == types.Unknown(raw["type"], raw)


def test_a_union_follows_its_tag_and_not_the_order_of_its_members():
    reasoning = {**TEXT, "type": "reasoning", "time": {"start": 1}}
    assert type(event(reasoning).properties.part) is types.ReasoningPart


def test_members_that_share_a_tag_are_told_apart_by_their_other_fields():
    compaction = {"id": "msg_1", "type": "compaction", "time": {"created": 1}, "reason": "auto", "summary": "So far"}
    read = [session_message_info(compaction | {"status": status}) for status in ("running", "completed", "paused")]
    assert [type(each).__name__ for each in read] == [
        "SessionMessageCompactionRunning",
        "SessionMessageCompactionCompleted",
        "Unknown",
    ]
    assert read[2].type == "compaction"


@pytest.mark.parametrize(
    ("data", "message"),
    [({**TEXT, "text": 3}, "TextPart.text cannot be a number"), ({"type": "text"}, "TextPart.id is missing or null")],
)
def test_a_wrong_shape_names_the_field(data, message):
    with pytest.raises(types.DecodeError, match=message):
        types.TextPart.from_dict(data)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_models_survive_copying(clone):
    original = event({**TEXT, "metadata": None, "extra": 1})
    assert clone(original).to_dict() == original.to_dict()
    assert clone(original) == original


def test_a_repr_masks_secrets():
    metadata = {"apiKey": "s3cret", "headers": {"X-Any": "s3cret"}, "colour": "red"}
    shown = repr(types.TextPart.from_dict({**TEXT, "metadata": metadata}))
    assert "s3cret" not in shown
    assert "'colour': 'red'" in shown


def test_a_misspelt_model_is_named():
    with pytest.raises(AttributeError, match="no model named 'Sesion'"):
        types.Sesion  # noqa: B018
