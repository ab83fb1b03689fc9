"""Checks of what callers and their handlers give."""

import pytest

from opencorvus._values.approvals import wire_answers
from opencorvus._values.wire import model_reference
from opencorvus.runs import Option, Question, RunOptions
from opencorvus.runs._options import check_options

ONE = Question("Which?", options=(Option("Red", "r"), Option("Blue", "b")))
MANY = Question("Which?", options=ONE.options, multiple=True)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"max_step": 3}, TypeError, "no option max_step;.*max_steps"),
        ({"max_steps": 0}, ValueError, "max_steps must be a whole number above 0"),
        ({"max_steps": "3"}, TypeError, "max_steps must be a whole number"),
        ({"timeout": True}, TypeError, "timeout must be a number"),
        ({"timeout": float("nan")}, ValueError, "timeout must be a number above 0"),
        ({"budget": 5}, TypeError, "budget must be a Budget"),
        ({"model": "sonnet"}, ValueError, "provider/model"),
        ({"fallback_models": "a/b"}, TypeError, "list of names"),
        ({"fallback_models": ["b"]}, ValueError, "provider/model"),
        ({"on_approval": True}, TypeError, "on_approval must be a function"),
    ],
)
def test_a_bad_option_is_named(options, error, message):
    with pytest.raises(error, match=message):
        check_options("a run", options, RunOptions)


def test_a_models_own_id_may_hold_slashes():
    assert model_reference("router/vendor/m") == {"providerID": "router", "modelID": "vendor/m"}


@pytest.mark.parametrize(
    ("questions", "answers", "sent"),
    [
        ([ONE], "Red", [["r"]]),
        ([ONE], ["b"], [["b"]]),
        ([ONE], [["mauve"]], [["mauve"]]),
        ([MANY], ["Red", "Blue"], [["r", "b"]]),
        ([ONE, MANY], ["Red", ("Red", "green")], [["r"], ["r", "green"]]),
    ],
)
def test_answers_are_sent_as_values(questions, answers, sent):
    assert wire_answers(questions, answers) == sent


@pytest.mark.parametrize(
    ("questions", "answers", "message"),
    [
        ([ONE], ["Red", "Blue"], "takes one answer"),
        ([ONE, ONE], "Red", "1 answers to 2 questions"),
        ([ONE], True, "must return a list"),
        ([ONE], [1], "must be a string"),
    ],
)
def test_answers_that_do_not_fit_are_refused(questions, answers, message):
    with pytest.raises((TypeError, ValueError), match=message):
        wire_answers(questions, answers)
