import copy
import subprocess
import sys

import pytest

from opencorvus import squads
from tests.unit.squads.samples import CASES, faults

FUNCTIONS = {
    "validateExpertSquadManifestDispatchTopology": squads.validate_manifest,
    "analyzeExpertSquadWorkflowTopology": squads.analyze_topology,
    "validateExpertSquadPackageDefinition": squads.validate_package,
    "validateExpertSquadCollaboration": lambda given: squads.validate_collaboration(**given),
    "validateExpertSquadSourceCapabilities": lambda given: squads.validate_source_capabilities(**given),
}


@pytest.mark.parametrize("name", CASES)
def test_agrees_with_the_javascript_sdk(name):
    case = CASES[name]
    function, given = FUNCTIONS[case["function"]], copy.deepcopy(case["input"])
    if not case["valid"]:
        assert faults(function, given)
    elif "result" in case:
        assert [topology.to_dict() for topology in function(given)] == case["result"]
    else:
        assert function(given) is given.get("definition", given)
    assert given == case["input"]


def _spoiled(value, junk):
    """Copies of a JSON value, each with one part replaced."""
    yield junk
    if isinstance(value, dict):
        for key, item in value.items():
            yield from ({**value, key: new} for new in _spoiled(item, junk))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from ([*value[:index], new, *value[index + 1 :]] for new in _spoiled(item, junk))


@pytest.mark.parametrize("junk", [None, 7.5, [[]], {1: {}}, "\ud800"], ids=ascii)
@pytest.mark.parametrize("name", ["package: minimal", "source: complete contract"])
def test_junk_anywhere_is_a_diagnostic_and_never_a_crash(name, junk):
    case, refused = CASES[name], 0
    for key, value in case["input"].items():
        for spoiled in _spoiled(value, junk):
            try:
                FUNCTIONS[case["function"]](case["input"] | {key: spoiled})
            except squads.SquadValidationError as error:
                refused += bool(error.diagnostics)
    assert refused > 40


def test_authoring_needs_no_http_library():
    code = (
        "import sys; from opencorvus import squads;"
        "squads.check(squads.Squad('a', summary='A.', version='2026.01.15.1'));"
        "assert 'httpx' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
