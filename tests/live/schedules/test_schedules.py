import asyncio
import time
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import DAILY, rrule

from opencorvus import ConflictError, InternalServerError, UnsupportedError

corvus = pytest.mark.only("opencorvus")
# Recordings hold these dates, so they lie far ahead. In 2096, the clocks change on:
BERLIN, NEW_YORK = "Europe/Berlin", "America/New_York"  # 25 March and 28 October; 11 March and 4 November
SYDNEY, LORD_HOWE = "Australia/Sydney", "Australia/Lord_Howe"  # 1 April and 7 October, by an hour and by half of one
NINE = datetime(2096, 3, 24, 9, tzinfo=ZoneInfo(BERLIN))


def servers_times(schedules, rule, zone, start, count):
    """The server shows only a schedule's next time, so each of these starts just after the one before."""
    times = []
    for _ in range(count):
        made = schedules.create("Tidy up.", rule, start=start, timezone=zone)
        schedules.delete(made.id)
        times.append(made.next_run)
        start = made.next_run + timedelta(seconds=1)
    return times


def agree(schedules, cases):
    for zone, start, at in cases:
        rule = f"FREQ=DAILY;BYHOUR={at};BYMINUTE=15;BYSECOND=0"
        preview = [time.astimezone(UTC) for time in schedules.preview(rule, start=start, timezone=zone, count=3)]
        assert preview == servers_times(schedules, rule, zone, start, 3), (zone, rule)
        assert len({time.astimezone(ZoneInfo(zone)).utcoffset() for time in preview}) == 2


def test_the_preview_agrees_across_clock_changes(tape):
    with tape.client() as client:
        cases = [
            (BERLIN, datetime(2096, 3, 24), "9"),
            (BERLIN, datetime(2096, 10, 27, 12), "17,9"),
            (NEW_YORK, datetime(2096, 3, 10), "2"),  # a time that is skipped
            (LORD_HOWE, datetime(2096, 10, 6), "2"),
        ]
        agree(client.schedules, cases)


@corvus
def test_the_preview_agrees_on_a_time_that_is_repeated(client):
    """Which of the two it is depends on the season, so no recording can show it. One of these zones has summer."""
    agree(client.schedules, [(BERLIN, datetime(2096, 10, 27), "2"), (SYDNEY, datetime(2096, 3, 31), "2")])


def test_a_rule_anchored_in_winter_keeps_its_hour_in_summer(tape):
    with tape.client() as client:
        rule = rrule(DAILY, NINE, bymonth=7)
        made = client.schedules.create("Tidy up.", rule)
        client.schedules.delete(made.id)
        assert made.next_run == client.schedules.preview(rule)[0] == datetime(2096, 7, 1, 7, tzinfo=UTC)


def test_create_list_pause_resume_and_delete(tape):
    project = tape.project()

    async def main():
        async with tape.async_client(project) as client:
            schedules = client.schedules
            rule = "FREQ=DAILY;UNTIL=20960326T070000Z"
            options = {"model": "scripted/backup", "variant": "high", "worktree": True}
            made = await schedules.create("Tidy\n up.", rule, start=NINE, **options)
            assert (made.name, made.next_run, made.last_run) == ("Tidy up.", NINE, None)
            assert made in await schedules.list()
            assert [time.day for time in await schedules.preview(made.rule)] == [24, 25, 26]
            (raw,) = [raw for raw in await client.global_.automations.list() if raw.id == made.id]
            assert (raw.model.model_id, raw.reasoning_effort, raw.execution_mode) == ("backup", "high", "worktree")
            assert raw.target.project_ids == [(await client.project.current()).id]

            paused = await schedules.pause(made.id)
            assert (paused.paused, paused.next_run) == (True, None)
            assert await schedules.resume(made.id) == made
            assert [await schedules.delete(made.id), await schedules.delete(made.id)] == [True, False]
            assert made not in await schedules.list()

    asyncio.run(main())


def test_an_unknown_variant_is_named(tape):
    with tape.client() as client, pytest.raises(InternalServerError) as caught:
        client.schedules.create("Tidy up.", rrule(DAILY, NINE), model="scripted/main", variant="vast")
    assert "no variant 'vast'" in caught.value.__notes__[0]


@corvus
@pytest.mark.parametrize("in_thread", [False, True])
def test_a_single_run_happens_once_and_ends_the_schedule(client, model, in_thread):
    model.script("Tidied.")
    session = client.session.create(kind="assistant", title="Chores")
    options = {"thread_id": session.id} if in_thread else {}
    start = datetime.now(UTC) + timedelta(seconds=8)
    made = client.schedules.create("Tidy up.", "FREQ=DAILY;COUNT=1", start=start, timezone=SYDNEY, **options)
    deadline = time.monotonic() + 120
    while not (runs := [run for run in client.global_.automations.runs(made.id) if run.completed_at]):
        assert time.monotonic() < deadline
        time.sleep(0.5)
    assert [(run.outcome, run.session.id == session.id) for run in runs] == [("succeeded", in_thread)]
    assert ["Tidy up." in request.prompt for request in model.requests] == [True]
    (after,) = [schedule for schedule in client.schedules.list() if schedule.id == made.id]
    assert (after.next_run, after.last_error) == (None, None)
    assert after.last_run >= made.next_run
    with pytest.raises(ConflictError) as caught:
        client.schedules.delete(made.id)
    assert "two minutes" in caught.value.__notes__[0]


@pytest.mark.only("opencode")
def test_opencode_has_no_schedules(client):
    schedules = client.schedules
    assert schedules.preview(rrule(DAILY, NINE), count=1) == [NINE]
    for method, arguments in [
        (schedules.create, ["Tidy up.", rrule(DAILY, NINE)]),
        (schedules.list, []),
        *((method, ["atm_1"]) for method in (schedules.pause, schedules.resume, schedules.delete)),
    ]:
        with pytest.raises(UnsupportedError, match="need OpenCorvus"):
            method(*arguments)
