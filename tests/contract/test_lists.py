"""What keeps the live contract tests within their sandbox."""

import pytest

from scripts.contract.document import body_fields
from tests.contract import opencode_inputs
from tests.contract.document import CONTRACT, OPENCODE_CONTRACT, OPENCODE_ROUTES, ROUTES
from tests.contract.inputs import confined, requests_of
from tests.contract.probe import LISTS, OPENCODE_LISTS

EXCLUDED = [id for group in LISTS["excluded"] for id in group["operations"]]


def test_each_listed_operation_exists_and_is_either_allowed_or_excluded():
    listed = [*LISTS["allowed"], *EXCLUDED]
    assert len(listed) == len(set(listed))
    assert set(LISTS["opencode"]) <= set(LISTS["allowed"]) <= set(listed) <= ROUTES.keys()


@pytest.mark.parametrize("id", ["session.shell", "an.unreviewed.operation"])
def test_no_request_is_generated_for_an_operation_that_is_not_allowed(id):
    with pytest.raises(ValueError, match="is not allowed"):
        requests_of(None, id, 1, 0)


def test_no_allowed_operation_takes_a_place_in_its_body():
    """An upstream change can give a reviewed operation a new input."""
    places = {"directory", "cwd", "url", "api", "command", "sourceDirectory", "destinationParent"}
    for id in LISTS["allowed"]:
        assert not places & set((body_fields(CONTRACT, ROUTES[id].operation) or {}).get("properties", ())), id


def test_each_listed_operation_of_opencode_exists_and_is_either_allowed_or_excluded():
    listed = [*OPENCODE_LISTS["allowed"], *(id for group in OPENCODE_LISTS["excluded"] for id in group["operations"])]
    assert len(listed) == len(set(listed))
    assert set(listed) <= OPENCODE_ROUTES.keys()


@pytest.mark.parametrize("id", ["shell.create", "plugin.update", "websearch.query", "an.unreviewed.operation"])
def test_no_request_is_generated_for_an_operation_of_opencode_that_is_not_allowed(id):
    with pytest.raises(ValueError, match="is not allowed"):
        opencode_inputs.requests_of(None, id, 1, 0)


def test_no_allowed_operation_of_opencode_takes_a_place_in_its_body():
    """The probe replaces `location` with the project, where the contract says that the client fills it."""
    places = {"directory", "cwd", "url", "uri", "command", "commands", "canonical", "config", "location"}
    for id in OPENCODE_LISTS["allowed"]:
        operation = OPENCODE_ROUTES[id].operation
        taken = places & set((body_fields(OPENCODE_CONTRACT, operation) or {}).get("properties", ()))
        assert taken == ({"location"} if "x-default-location" in operation else set()), id


def test_generated_text_cannot_name_a_place():
    generated = {"../k": ["/a/b", "..", "~", "C:\\a", "s://h", "{file:a}", "--flag", "overlay.work_ledger", 7]}
    assert confined(generated) == {
        "xxxk": ["xaxb", "xx", "x", "Cxxa", "sxxxh", "xfilexax", "x-flag", "overlay.work_ledger", 7]
    }
