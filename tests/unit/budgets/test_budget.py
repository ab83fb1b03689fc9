from concurrent.futures import ThreadPoolExecutor

import pytest

from opencorvus import Budget
from opencorvus.runs import Usage
from opencorvus.runs._budget import charge_step


@pytest.mark.parametrize(
    ("used", "status"),
    [(0, "ok"), (749, "ok"), (750, "warning"), (899, "warning"), (900, "critical"), (999, "critical")]
    + [(used, "depleted") for used in (1000, 5000)],
)
def test_the_status_follows_the_limit_that_is_nearer_its_end(used, status):
    by_tokens, by_dollars = Budget(usd=100, tokens=1000), Budget(usd=10, tokens=10**9)
    by_tokens.charge(usd=1, tokens=used)
    by_dollars.charge(usd=used / 100, tokens=1)
    assert by_tokens.status == by_dollars.status == status
    assert by_tokens.depleted == (status == "depleted")
    assert by_tokens.remaining == (99, max(1000 - used, 0))


def test_dimes_add_up_to_a_dollar():
    budget = Budget(usd=1)
    for _ in range(10):
        budget.charge(usd=0.1, tokens=7)
    assert (budget.used, budget.remaining, budget.status) == ((1, 70), (0, None), "depleted")
    assert repr(budget) == "<Budget depleted: $1 of $1 used>"


def test_a_limit_of_nothing_is_depleted():
    assert Budget(usd=0).depleted
    assert Budget(tokens=0).depleted


def test_threads_lose_no_charge_and_repeat_no_step():
    budget = Budget(tokens=10**6)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: charge_step(budget, f"prt_{n // 2}", Usage(2, 1, cost=0.001)), range(4000)))
    assert budget.used == (2, 6000)


@pytest.mark.parametrize(
    ("limits", "error", "text"),
    [
        ({}, ValueError, "needs a limit"),
        ({"usd": -1}, ValueError, "usd must be"),
        ({"usd": float("nan")}, ValueError, "usd must be"),
        ({"usd": float("inf")}, ValueError, "usd must be"),
        ({"usd": "5"}, TypeError, "usd must be a finite number"),
        ({"tokens": 1.5}, TypeError, "whole"),
        ({"tokens": True}, TypeError, "tokens must be a finite number"),
    ],
)
def test_a_bad_amount_is_named(limits, error, text):
    with pytest.raises(error, match=text):
        Budget(**limits)
    if limits:
        with pytest.raises(error, match=text):
            Budget(usd=1).charge(**limits)
