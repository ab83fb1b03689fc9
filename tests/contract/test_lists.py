"""What keeps the live contract tests within their sandbox."""

import pytest

from scripts.contract.document import body_fields
from tests.contract.document import CONTRACT, ROUTES
from tests.contract.inputs import confined, requests_of
from tests.contract.probe import LISTS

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


def test_generated_text_cannot_name_a_place():
    generated = {"../k": ["/a/b", "..", "~", "C:\\a", "s://h", "{file:a}", "--flag", "overlay.work_ledger", 7]}
    assert confined(generated) == {
        "xxxk": ["xaxb", "xx", "x", "Cxxa", "sxxxh", "xfilexax", "x-flag", "overlay.work_ledger", 7]
    }
