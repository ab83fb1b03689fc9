"""Replies and events of a real OpenCorvus: one of each shape, with long text and long lists cut."""

import json
from collections import defaultdict
from pathlib import Path

import pytest

from opencorvus.types import Model, Unknown
from opencorvus_api.codec import encode
from tests.support.operations import operation

RECORDED = defaultdict(list)
for line in (Path(__file__).parents[2] / "recordings/models/opencorvus-0.0.49.jsonl").read_bytes().splitlines()[1:]:
    entry = json.loads(line)
    RECORDED[entry["operation"]].append(entry["json"])


def unknowns(value):
    if isinstance(value, Unknown):
        return [value.raw]
    if isinstance(value, Model):
        value = [getattr(value, name) for name in value._wire]
    elif isinstance(value, dict):
        value = list(value.values())
    return [raw for item in value for raw in unknowns(item)] if isinstance(value, list) else []


@pytest.mark.parametrize("operation_id", RECORDED)
def test_decodes_to_known_classes_and_round_trips(operation_id):
    for recorded in RECORDED[operation_id]:
        decoded = operation(operation_id).decode(recorded)
        assert unknowns(decoded) == []
        assert encode(decoded) == recorded


def test_events_and_parts_get_the_class_of_their_tag():
    events = [operation("event.subscribe").decode(event) for event in RECORDED["event.subscribe"]]
    parts = [event.properties.part for event in events if event.type == "message.part.updated"]
    assert {(part.type, type(part).__name__) for part in parts} >= {
        ("text", "TextPart"),
        ("tool", "ToolPart"),
        ("step-start", "StepStartPart"),
        ("step-finish", "StepFinishPart"),
    }
    assert len({type(event) for event in events}) == len({event.type for event in events}) > 10
