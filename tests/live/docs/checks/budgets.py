"""The checks of docs/budgets.md."""

import pytest

from opencorvus.testing import usage
from tests.support.manual_checks import block


@block("Budget(")
def the_run_is_charged_to_the_budget(page):
    _, used, remaining, estimate = page.run(["A calculator.", usage(1000, 500)]).split()
    assert (float(used), int(remaining), float(estimate)) == pytest.approx((0.002, 998_500, 0.054))
