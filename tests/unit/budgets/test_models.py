import pytest

from opencorvus import UnsupportedError
from opencorvus._backends.message_api.reader import model_of
from opencorvus.runs import Price

COST = {"input": 3, "output": 15, "cache": {"read": 0.3, "write": 3.75}}


def test_each_kind_of_token_has_its_price():
    counts = dict.fromkeys(("input", "output", "reasoning", "cache_read", "cache_write"), 1000)
    estimate = model_of("a/b", {"cost": COST}).estimate_cost(**{f"{kind}_tokens": n for kind, n in counts.items()})
    assert estimate == pytest.approx(0.003 + 0.015 + 0.015 + 0.0003 + 0.00375)


def test_a_long_context_costs_more_from_its_first_token():
    model = model_of("a/b", {"cost": COST | {"experimentalOver200K": {"input": 6, "output": 30}}})
    assert model.estimate_cost(input_tokens=200_000) == pytest.approx(0.6)
    assert model.estimate_cost(input_tokens=200_000, cache_read_tokens=1) == pytest.approx(1.2)


@pytest.mark.parametrize("cost", [{}, {"input": 0, "output": 0}, {"input": 1, "available": False}])
def test_no_price_is_not_free(cost):
    with pytest.raises(UnsupportedError, match="no price for a/b"):
        model_of("a/b", {"cost": cost}).estimate_cost(input_tokens=1)


def test_a_stated_price_of_nothing_is_free():
    assert model_of("a/b/c", {"cost": {"input": 0, "output": 0, "available": True}}).price == Price(0, 0)


@pytest.mark.parametrize(
    ("count", "error"),
    [(-1, ValueError), ("5", TypeError), (True, TypeError), (float("nan"), ValueError), (float("inf"), ValueError)],
)
def test_a_bad_count_is_named(count, error):
    with pytest.raises(error, match="output_tokens must be"):
        model_of("a/b", {"cost": COST}).estimate_cost(output_tokens=count)


def test_an_unknown_count_is_named():
    with pytest.raises(TypeError, match=r"no option input; it takes .*input_tokens"):
        model_of("a/b", {"cost": COST}).estimate_cost(input=5)


@pytest.mark.parametrize(("tokens", "dollars"), [(100_000, 0.1), (100_001, 0.200002), (400_000, 1.6)])
def test_a_call_costs_what_its_tier_does(tokens, dollars):
    tiers = [{"tier": {"type": "context", "size": size}, "input": price} for size, price in ((3e5, 4), (1e5, 2))]
    model = model_of("a/b", {"cost": {"input": 1, "output": 1, "tiers": tiers}})
    assert model.estimate_cost(input_tokens=tokens) == pytest.approx(dollars)
