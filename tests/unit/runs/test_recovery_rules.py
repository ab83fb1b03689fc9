"""The decisions of a run that follows its turn, with no server and no clock."""

import pytest

from opencorvus import APIStatusError, NetworkError, ProtocolViolationError
from opencorvus._backends.values import PromptReply
from opencorvus._core.sources import Timing
from opencorvus.runs._recovery_rules import Action, Delivery, Ending, Facts, LastStep, ending, next_action

TIMING = Timing(poll=1, late_events=2, dropped=5, backlog=10, quiet_poll=15, never_started=120)


def status(code):
    return APIStatusError("", status_code=code)


@pytest.mark.parametrize(
    ("reply", "state"),
    [
        (PromptReply("msg_1", True, {}), Delivery.ANSWERED),
        (PromptReply("msg_1", False, {}), Delivery.ENDED),
        (NetworkError(), Delivery.LOST),
        (status(504), Delivery.LOST),
        (status(429), Delivery.LOST),
        (status(400), Delivery.REFUSED),
        (status(500), Delivery.CRASHED),
        (ProtocolViolationError(""), Delivery.FAILED),
    ],
)
def test_a_reply_names_the_prompts_state(reply, state):
    assert Delivery.after(reply) is state


@pytest.mark.parametrize(
    ("facts", "due"),
    [
        (Facts(), 115),
        (Facts(connected=False), 101),
        (Facts(unsettled=True), 101),
        (Facts(at_rest_since=90), 101),
        (Facts(idle_since=100.5), 102.5),
        (Facts(Delivery.LOST), 101),
        (Facts(Delivery.LOST, last=LastStep.RUNNING), 115),
        (Facts(Delivery.ANSWERED, 103), 113),
        (Facts(Delivery.ENDED, 103), 105),
        (Facts(Delivery.CRASHED, 103, LastStep.FINAL, idle_since=102), 103),
        (Facts(Delivery.REFUSED, 103), 103),
        (Facts(Delivery.CRASHED, 90), 101),
    ],
)
def test_the_server_is_read_when_a_look_is_due(facts, due):
    facts = facts._replace(looked_at=100)
    assert next_action(facts, due - 0.1, TIMING) == (Action.WAIT, due)
    assert next_action(facts, due, TIMING) == (Action.LOOK, due)


def test_a_gap_is_filled_as_soon_as_events_come_again():
    assert next_action(Facts(stale=True), 0, TIMING)[0] is Action.LOOK
    assert next_action(Facts(stale=True, connected=False), 0, TIMING)[0] is Action.WAIT


@pytest.mark.parametrize(
    ("facts", "aborts"),
    [
        (Facts(), True),
        (Facts(Delivery.LOST, stored=True), True),
        (Facts(stored=True, aborted=True, stepped_since_abort=True), True),
        (Facts(stored=True, aborted=True), False),
        (Facts(contended=True), False),
        (Facts(Delivery.LOST), False),
        (Facts(Delivery.ANSWERED, stored=True), False),
        (Facts(stored=True, overtaken=True, last=LastStep.CONTINUES), False),
        (Facts(Delivery.CRASHED, stored=True, aborted=True, stepped_since_abort=True), False),
    ],
)
def test_a_stop_aborts_only_the_runs_own_turn(facts, aborts):
    assert (next_action(facts._replace(stopping=True), 0, TIMING)[0] is Action.ABORT) is aborts
    assert next_action(facts, 0, TIMING)[0] is not Action.ABORT


@pytest.mark.parametrize(
    ("facts", "now", "expected"),
    [
        (Facts(Delivery.ENDED), 0, Ending.OVER),
        (Facts(Delivery.CRASHED), 0, Ending.BUSY),
        (Facts(Delivery.CRASHED, contended=True, at_rest_since=0), 0, Ending.BUSY),
        (Facts(Delivery.CRASHED, at_rest_since=0), 0, Ending.REJECTED),
        (Facts(Delivery.REFUSED), 0, Ending.REJECTED),
        (Facts(Delivery.LOST), 5, Ending.NOT_YET),
        (Facts(Delivery.LOST), 6, Ending.NEVER_ARRIVED),
        (Facts(Delivery.CRASHED, stored=True), 0, Ending.NOT_YET),
        (Facts(Delivery.CRASHED, stored=True, at_rest_since=0), 0, Ending.OVER),
        (Facts(stored=True, last=LastStep.FINAL), 999, Ending.NOT_YET),
        (Facts(stored=True, last=LastStep.FINAL, at_rest_since=0), 0, Ending.OVER),
        (Facts(stored=True, last=LastStep.CONTINUES, overtaken=True), 0, Ending.OVER),
        (Facts(stored=True, last=LastStep.CONTINUES, at_rest_since=0), 120, Ending.NOT_YET),
        (Facts(stored=True, last=LastStep.CONTINUES, at_rest_since=0), 121, Ending.OVER),
        (Facts(Delivery.LOST, stored=True, last=LastStep.RUNNING, at_rest_since=0), 5, Ending.NOT_YET),
        (Facts(Delivery.LOST, stored=True, last=LastStep.RUNNING, at_rest_since=0), 6, Ending.OVER),
    ],
)
def test_a_look_tells_whether_the_turn_has_ended(facts, now, expected):
    assert ending(facts, now, TIMING, new_step=False) is expected


def test_a_status_that_is_older_than_the_last_step_ends_nothing():
    facts = Facts(Delivery.LOST, stored=True, last=LastStep.CONTINUES, at_rest_since=0)
    assert ending(facts, 0, TIMING, new_step=True) is Ending.NOT_YET
    assert ending(facts, 0, TIMING, new_step=False) is Ending.OVER
