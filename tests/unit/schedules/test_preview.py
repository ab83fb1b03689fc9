import asyncio
import calendar
from datetime import UTC, date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import httpx
import pytest
from dateutil import tz
from dateutil.rrule import DAILY, FR, MO, WEEKLY, rrule, rruleset

from opencorvus import AsyncOpenCorvus, OpenCorvus, UnsupportedError
from opencorvus.schedules import _recurrence

BERLIN = "Europe/Berlin"
NINE = datetime(2040, 3, 23, 9)  # a Friday; the clocks go forward on Sunday
IN_BERLIN = NINE.replace(tzinfo=ZoneInfo(BERLIN))
OFFLINE = {"transport": httpx.MockTransport(lambda request: pytest.fail(f"sent {request}")), "directory": "/project"}


@pytest.fixture
def schedules():
    with OpenCorvus(**OFFLINE) as client:
        yield client.schedules


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    def set_to(*fields):
        monkeypatch.setattr(_recurrence, "now", lambda: datetime(*fields, tzinfo=UTC))

    set_to(2040, 1, 10, 23, 17, 5)
    return set_to


def shown(times):
    return [f"{time:%m-%d %H:%M:%S%z}" for time in times]


@pytest.mark.parametrize(
    ("rule", "anchor"),
    [
        (rrule(WEEKLY, IN_BERLIN, byweekday=[FR, MO]), {}),
        (rrule(WEEKLY, NINE.replace(tzinfo=tz.gettz(BERLIN)), byweekday=[FR, MO]), {}),
        (rrule(WEEKLY, NINE, byweekday=[FR, MO]), {"timezone": ZoneInfo(BERLIN)}),
        ("FREQ=WEEKLY;BYDAY=FR,MO", {"start": IN_BERLIN}),
        ("FREQ=WEEKLY;BYDAY=FR,MO", {"start": NINE, "timezone": BERLIN}),
        ("FREQ=WEEKLY;BYDAY=FR,MO", {"start": IN_BERLIN.astimezone(UTC), "timezone": BERLIN}),
        ("DTSTART:20400323T090000\nRRULE:FREQ=WEEKLY;BYDAY=FR,MO", {"timezone": BERLIN}),
        ("DTSTART;TZID=Europe/Berlin:20400323T090000\nRRULE:FREQ=WEEKLY;BYDAY=FR,MO", {"timezone": BERLIN}),
        ('\ufeff rrule:freq=weekly; byday=fr, mo;\r\n\r\n  dtstart;tzid="Europe/Berlin":20400323t090000 \r\n', {}),
    ],
)
def test_every_spelling_keeps_the_wall_clock_across_a_change(schedules, rule, anchor):
    assert shown(schedules.preview(rule, count=2, **anchor)) == ["03-23 09:00:00+0100", "03-26 09:00:00+0200"]
    assert (
        _recurrence.read(rule, **anchor).for_server()
        == "DTSTART;TZID=Europe/Berlin:20400323T090000\nRRULE:FREQ=WEEKLY;BYDAY=MO,FR"
    )


def test_without_a_start_the_rule_counts_from_midnight_in_its_zone(schedules):
    assert shown(schedules.preview("FREQ=DAILY;BYHOUR=9", timezone=BERLIN, count=1)) == ["01-11 09:00:00+0100"]
    assert shown(schedules.preview("FREQ=WEEKLY", timezone=BERLIN, count=1)) == ["01-18 00:00:00+0100"]


def test_a_skipped_time_moves_forward_and_runs_once(schedules):
    times = schedules.preview("FREQ=HOURLY", start=datetime(2040, 3, 25, 1, 30), timezone=BERLIN, count=3)
    assert shown(times) == ["03-25 01:30:00+0100", "03-25 03:30:00+0200", "03-25 04:30:00+0200"]


@pytest.mark.parametrize(("month", "offset"), [(1, "+0100"), (7, "+0200")])
def test_a_repeated_time_runs_once_at_the_present_offset(schedules, clock, month, offset):
    clock(2040, month, 1)
    times = schedules.preview("FREQ=HOURLY", start=datetime(2040, 10, 28, 1, 30), timezone=BERLIN, count=3)
    assert shown(times) == ["10-28 01:30:00+0200", f"10-28 02:30:00{offset}", "10-28 03:30:00+0100"]


@pytest.mark.parametrize(
    ("rule", "count"),
    [
        ("FREQ=DAILY;COUNT=3", 3),
        ("FREQ=DAILY;UNTIL=20400326T070000Z", 4),
        ("FREQ=DAILY;UNTIL=20400326T065959Z", 3),
        ("FREQ=DAILY;UNTIL=20400326T085959", 3),
        ("FREQ=DAILY;UNTIL=20400326", 4),
    ],
)
def test_a_rule_that_ends(schedules, rule, count):
    assert len(schedules.preview(rule, start=IN_BERLIN, count=9)) == count


def test_until_of_an_rrule_keeps_its_zone(schedules):
    assert len(schedules.preview(rrule(DAILY, IN_BERLIN, until=datetime(2040, 3, 26, 7, tzinfo=UTC)))) == 4


@pytest.mark.parametrize("year", range(2030, 2060))
def test_the_tail_of_a_rule_that_ends_adds_no_run(year):
    recurrence = _recurrence.read("FREQ=DAILY;COUNT=1;BYHOUR=9", start=datetime(year, 1, 1, tzinfo=UTC))
    sent = recurrence.for_server()
    assert _recurrence.without_padding_rule(sent) == str(recurrence)
    tail = _recurrence.read(sent.splitlines()[-1], start=datetime(year, 1, 1, tzinfo=UTC))
    assert year + 1000 <= tail.wall_clock[0].year < year + 1010


def test_after_is_exclusive(schedules):
    times = schedules.preview("FREQ=DAILY", start=IN_BERLIN, after=IN_BERLIN.astimezone(UTC), count=1)
    assert shown(times) == ["03-24 09:00:00+0100"]


def test_weeks_begin_on_monday_whatever_the_process_says(schedules, monkeypatch):
    monkeypatch.setattr(calendar, "firstweekday", lambda: calendar.SUNDAY)
    times = schedules.preview("FREQ=WEEKLY;INTERVAL=2;BYDAY=FR,SU", start=IN_BERLIN, count=2)
    assert [time.day for time in times] == [23, 25]


def test_async_preview():
    async def main():
        async with AsyncOpenCorvus(**OFFLINE) as client:
            return await client.schedules.preview(rrule(DAILY, IN_BERLIN), count=1)

    assert asyncio.run(main()) == [IN_BERLIN]


@pytest.mark.parametrize(
    ("rule", "anchor", "words"),
    [
        (rrule(DAILY, NINE), {}, "naive time 2040-03-23 09:00:00: pass timezone="),
        (rrule(DAILY), {}, "naive time"),
        ("DTSTART:20400323T090000\nRRULE:FREQ=DAILY", {}, "naive time"),
        ("FREQ=DAILY", {"start": NINE}, "naive time"),
        ("FREQ=DAILY", {}, "no time zone: pass timezone="),
        ("FREQ=DAILY", {"start": NINE.replace(tzinfo=timezone(timedelta(hours=1)))}, "no IANA name"),
        ("FREQ=DAILY", {"timezone": "Europe"}, "no time zone 'Europe'"),
        ("FREQ=DAILY", {"timezone": "../Berlin"}, "no time zone"),
        ("FREQ=DAILY", {"timezone": ""}, "no time zone ''"),
        ("DTSTART;TZID=W. Europe Standard Time:20400323T090000\nRRULE:FREQ=DAILY", {}, "no time zone 'W. Europe"),
        (rrule(DAILY, IN_BERLIN), {"timezone": "Asia/Tokyo"}, "is in Europe/Berlin, but timezone is Asia/Tokyo"),
        (rrule(DAILY, IN_BERLIN), {"start": IN_BERLIN}, "its own DTSTART"),
        ("FREQ=DAILY;COUNT=2", {"timezone": BERLIN}, "COUNT needs a time"),
        ("DTSTART:20400230T090000Z\nRRULE:FREQ=DAILY", {}, "DTSTART is '20400230T090000Z'"),
    ],
)
def test_a_rule_must_be_anchored(schedules, rule, anchor, words):
    with pytest.raises(ValueError, match=words):
        schedules.preview(rule, **anchor)
    with pytest.raises(ValueError, match=words):
        schedules.create("Tidy up.", rule, **anchor)


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("", "takes one RRULE"),
        ("FREQ=DAILY\nFREQ=WEEKLY", "this has 2"),
        ("0 9 * * *", "cannot use '0 9"),
        ("FREQ=DAILY\nEXDATE:20400324T080000Z", "cannot use 'EXDATE"),
        ("BYHOUR=9", "no FREQ"),
        ("FREQ=OFTEN", "OFTEN"),
        ("FREQ=DAILY;BYDAY=XX", "XX"),
        ("FREQ=DAILY;BYEASTER=0", "unknown part 'BYEASTER'"),
        ("FREQ=DAILY;BYHOUR=9;BYHOUR=17", "BYHOUR twice"),
        ("FREQ=DAILY;BYHOUR=24", "from 0 to 23"),
        ("FREQ=DAILY;INTERVAL=0", "INTERVAL takes"),
        ("FREQ=DAILY;BYMONTHDAY=0", "but not 0"),
        ("FREQ=DAILY;UNTIL=tomorrow", "UNTIL is 'TOMORROW'"),
        ("FREQ=DAILY;COUNT=2;UNTIL=20410101", "both COUNT and UNTIL"),
        ("FREQ=MONTHLY;BYDAY=9MO", "9MO"),
        ("FREQ=MONTHLY;BYDAY=MO,1FR", "both plain and numbered"),
        ("FREQ=WEEKLY;BYDAY=1MO", "MONTHLY or YEARLY"),
    ],
)
def test_a_faulty_rule_is_named(schedules, rule, words):
    with pytest.raises(ValueError, match=words):
        schedules.preview(rule, start=IN_BERLIN)


@pytest.mark.parametrize(
    ("changes", "error", "words"),
    [
        ({"prompt": " \n"}, ValueError, "prompt must be some text"),
        ({"name": " "}, ValueError, "name is blank"),
        ({"variant": "high"}, ValueError, "needs model="),
        ({"model": "sonnet"}, ValueError, "provider/model"),
        ({"thread_id": "ses_1", "worktree": True}, ValueError, "either thread_id or worktree"),
        ({"rule": "FREQ=DAILY;UNTIL=20390101"}, ValueError, "no time in the future"),
        ({"rule": "FREQ=MINUTELY"}, UnsupportedError, "once in two minutes"),
        ({"rule": "FREQ=MINUTELY;BYSETPOS=2"}, UnsupportedError, "BYSETPOS"),
        ({"rule": "FREQ=MINUTELY;INTERVAL=15;BYDAY=MO;BYHOUR=9"}, UnsupportedError, "list the times instead"),
        ({"rule": rruleset()}, TypeError, "not rruleset"),
        ({"start": date(2040, 3, 23)}, TypeError, "must be a datetime"),
        ({"tz": BERLIN}, TypeError, "no option tz"),
    ],
)
def test_create_sends_nothing_that_is_wrong(schedules, changes, error, words):
    with pytest.raises(error, match=words):
        schedules.create(**{"prompt": "Tidy up.", "rule": "FREQ=DAILY", "timezone": BERLIN} | changes)


@pytest.mark.parametrize("options", [{"after": NINE}, {"count": -1}])
def test_faulty_preview_options(schedules, options):
    with pytest.raises(ValueError, match=next(iter(options))):
        schedules.preview("FREQ=DAILY", timezone=BERLIN, **options)
