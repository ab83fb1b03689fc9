"""Inputs for the squad tests. The cases are model-written, and their verdicts are the official JavaScript SDK's."""

import copy
import json
from pathlib import Path

import pytest

from opencorvus.squads import SquadValidationError

_LINES = Path(__file__).with_name("cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = {case["name"]: case for case in map(json.loads, _LINES)}
GONE = object()


def sample(name, changes=None):
    """A case's input with changes, each under its dotted path. An index one past a list's end appends."""
    value = copy.deepcopy(CASES[name]["input"])
    for path, new in (changes or {}).items():
        *parents, last = path.split(".") if isinstance(path, str) else path
        target = value
        for key in parents:
            target = target[int(key) if isinstance(target, list) else key]
        if new is GONE:
            del target[last]
        elif isinstance(target, list):
            target[int(last) : int(last) + 1] = [copy.deepcopy(new)]
        else:
            target[last] = copy.deepcopy(new)
    return value


def with_graph(needs):
    nodes = {name: {"agent_id": "baker", "description": "A step.", "depends_on": on} for name, on in needs.items()}
    flow = {"label": "Flow", "description": "A flow.", "nodes": nodes}
    return sample("manifest: minimal", {"capability_projection.virtual_workflows.flow": flow})


def faults(function, *args, **kwargs):
    with pytest.raises(SquadValidationError) as caught:
        function(*args, **kwargs)
    return caught.value.diagnostics


def places(function, *args, **kwargs):
    return [fault.path for fault in faults(function, *args, **kwargs)]
