"""Converts a recurrence rule to the server's form, and computes its times as the server does."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import count
from typing import TypedDict
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from dateutil.rrule import rrule, rrulestr, weekday

from ..errors import UnsupportedError

_DATETIME_FORMAT = "%Y%m%dT%H%M%S"
_DTSTART = re.compile(r'DTSTART(?:;VALUE=DATE-TIME)?(?:;TZID="?([^":;]+)"?)?(?:;VALUE=DATE-TIME)?:(\w+)', re.IGNORECASE)
# dateutil accepts any number, and then searches for a matching time up to the year 9999, or without end.
_RANGES = {
    "INTERVAL": (1, 2**31),
    "COUNT": (1, 2**31),
    "BYSECOND": (0, 59),
    "BYMINUTE": (0, 59),
    "BYHOUR": (0, 23),
    "BYMONTHDAY": (-31, 31),
    "BYYEARDAY": (-366, 366),
    "BYWEEKNO": (-53, 53),
    "BYMONTH": (1, 12),
    "BYSETPOS": (-366, 366),
}
_PARTS = ("FREQ", "UNTIL", "BYDAY", "WKST", *_RANGES)
# With these parts, a defect makes the server skip times, or search for minutes without answering requests.
_UNSUPPORTED_PARTS = {
    "HOURLY": ("BYSETPOS",),
    "MINUTELY": ("BYSETPOS", "BYHOUR"),
    "SECONDLY": ("BYSETPOS", "BYHOUR", "BYMINUTE"),
}
_PADDING_RULE = re.compile(r"(\nDTSTART\S+)?\nRRULE:FREQ=YEARLY;INTERVAL=100[0-9];BYYEARDAY=1;BYDAY=..$")


class Anchor(TypedDict, total=False):
    """The start and the time zone of a rule that does not state its own."""

    start: datetime | None
    """The rule's DTSTART. The default is the start of today in `timezone`."""
    timezone: str | tzinfo | None
    """The zone whose wall clock the rule follows, as an IANA name such as "Europe/Berlin"."""


def now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Recurrence:
    """A rule with its start and time zone. `wall_clock` yields naive local times in `zone`."""

    wall_clock: rrule
    zone: ZoneInfo
    start: datetime

    def __str__(self) -> str:
        # UNTIL is a local time too, because the server ignores its Z suffix when the rule has a TZID.
        return str(self.wall_clock).replace("DTSTART:", f"DTSTART;TZID={self.zone.key}:")

    def for_server(self) -> str:
        """Return the text to send. A rule that ends is padded with a second rule that starts in a thousand years.

        This works around a defect: the server counts a run with no time after it as failed, and
        retries it without end.
        """
        text = str(self)
        if ";COUNT=" not in text and ";UNTIL=" not in text:
            return text
        year = self.start.year
        # The padding rule selects New Year's Day by a weekday on which it does not fall in the first year.
        years = next(n for n in count(1000) if date(year + n, 1, 1).weekday() != date(year, 1, 1).weekday())
        day = weekday(date(year + years, 1, 1).weekday())
        return f"{text}\nRRULE:FREQ=YEARLY;INTERVAL={years};BYYEARDAY=1;BYDAY={day}"

    def times(self, after: datetime) -> Iterator[datetime]:
        """Yield the time of each run after `after`, assuming that each run ends before the next is due."""
        if after.utcoffset() is None:
            raise ValueError(f"after is the naive time {after}: give it a tzinfo")
        last = after.astimezone(self.zone)
        for wall in self.wall_clock.xafter(last.replace(tzinfo=None)):
            due = self._instant(wall)
            if wall > last.replace(tzinfo=None) and due.timestamp() > last.timestamp():
                yield (last := due)

    def _instant(self, wall: datetime) -> datetime:
        """Attach the zone to a local time.

        A time that daylight saving skips moves forward. A time that occurs twice takes the zone's current offset.
        """
        first, second = (wall.replace(tzinfo=self.zone, fold=fold) for fold in (0, 1))
        if second.timestamp() > first.timestamp() and second.utcoffset() == now().astimezone(self.zone).utcoffset():
            return second
        return first.astimezone(UTC).astimezone(self.zone)


def without_padding_rule(text: str) -> str:
    """Remove the padding rule that `Recurrence.for_server` added."""
    return _PADDING_RULE.sub("", text)


def read(rule: rrule | str, *, start: datetime | None = None, timezone: str | tzinfo | None = None) -> Recurrence:
    """Parse a rule and give it a start and a time zone. An error says which of them is missing."""
    own_start, parts, until = _split(rule)
    if own_start and start:
        raise ValueError("the rule has its own DTSTART: leave out start=")
    if not isinstance(start, datetime | None):
        raise TypeError(f"start must be a datetime, not {start!r}")
    start = own_start or start
    zone = _choose_zone(start, timezone, start_is_from_rule=bool(own_start))
    if start is None:
        if "COUNT" in parts:
            raise ValueError("invalid rule: COUNT needs a time to count from: pass start=")
        start = datetime.combine(now().astimezone(zone), time())

    def to_local_time(moment: datetime) -> datetime:
        return (moment if moment.tzinfo is None else moment.astimezone(zone)).replace(tzinfo=None)

    if until:
        parts["UNTIL"] = to_local_time(until).strftime(_DATETIME_FORMAT)
    # Without WKST, dateutil would follow this process's calendar.firstweekday().
    text = ";".join(f"{name}={value}" for name, value in ({"WKST": "MO"} | parts).items())
    try:
        parsed = rrulestr(text, dtstart=to_local_time(start))
    except ValueError as error:
        raise ValueError(f"the rule is not valid: {error}") from None
    assert isinstance(parsed, rrule)
    return Recurrence(parsed, zone, to_local_time(start))


def _split(rule: rrule | str) -> tuple[datetime | None, dict[str, str], datetime | None]:
    """Return a rule's DTSTART, the parts of its RRULE, and its UNTIL."""
    if isinstance(rule, rrule):
        # dateutil has no public attributes for the start and the end, and str() drops their zones.
        return vars(rule)["_dtstart"], _parse_parts(str(rule).partition("RRULE:")[2]), vars(rule)["_until"]
    if not isinstance(rule, str):
        raise TypeError(f"the rule must be one dateutil rrule or an RRULE string, not {type(rule).__name__}")
    start, rules = None, []
    for line in filter(None, map(str.strip, re.sub(r" *([;,=]) *", r"\1", rule.removeprefix("\ufeff")).splitlines())):
        if (found := _DTSTART.fullmatch(line)) and not start:
            start = _parse_datetime(found[2], "DTSTART", time())
            if found[1] and not start.tzinfo:
                start = start.replace(tzinfo=_zone(found[1]))
        elif "=" in (text := line.upper().removeprefix("RRULE:")) and ":" not in text:
            rules.append(text)
        else:
            raise ValueError(
                f"cannot use {line!r}: a rule is an RRULE line such as 'FREQ=DAILY;BYHOUR=9', "
                "with an optional DTSTART line"
            )
    if len(rules) != 1:
        raise ValueError(
            f"invalid rule: a schedule takes one RRULE, such as 'FREQ=DAILY;BYHOUR=9', and this has {len(rules)}"
        )
    parts = _parse_parts(rules[0])
    return start, parts, _parse_datetime(parts["UNTIL"], "UNTIL", time.max) if "UNTIL" in parts else None


def _parse_parts(text: str) -> dict[str, str]:
    parts: dict[str, str] = {}
    for part in filter(None, text.split(";")):
        name, _, value = part.partition("=")
        if name not in _PARTS:
            raise ValueError(f"the rule has the unknown part {name!r}; the parts are {', '.join(_PARTS)}")
        if name in parts:
            raise ValueError(f"the rule has {name} twice: keep one, with commas between its values")
        if name in _RANGES:
            low, high = _RANGES[name]
            for item in value.split(","):
                if not (re.fullmatch(r"[+-]?[0-9]+", item) and low <= int(item) <= high and (int(item) or not low)):
                    raise ValueError(
                        f"{name} takes whole numbers from {low} to {high}{', but not 0' * (low < 0)}: {part}"
                    )
        parts[name] = value
    if "FREQ" not in parts:
        raise ValueError("the rule has no FREQ, such as FREQ=DAILY")
    if "COUNT" in parts and "UNTIL" in parts:
        raise ValueError("the rule has both COUNT and UNTIL: keep one")
    for name in _UNSUPPORTED_PARTS.get(parts["FREQ"], ()):
        if name in parts:
            raise UnsupportedError(
                f"the server cannot work out {name} with FREQ={parts['FREQ']}: "
                "list the times instead, as in 'FREQ=DAILY;BYHOUR=9,10;BYMINUTE=0,15,30,45'"
            )
    if "BYDAY" in parts:
        _check_days(parts)
    return parts


def _check_days(parts: dict[str, str]) -> None:
    days = parts["BYDAY"].split(",")
    most = 53 if parts["FREQ"] == "YEARLY" and "BYMONTH" not in parts else 5
    for day in days:
        found = re.fullmatch(r"(?:[+-]?([0-9]+))?(?:MO|TU|WE|TH|FR|SA|SU)", day)
        if not found or not 1 <= int(found[1] or 1) <= most:
            raise ValueError(f"BYDAY takes days such as MO, 1MO or -1FR, numbered up to {most}, and not {day!r}")
    numbered = {len(day) > 2 for day in days}
    if True in numbered and parts["FREQ"] not in ("MONTHLY", "YEARLY"):
        raise ValueError(f"BYDAY={parts['BYDAY']} has a numbered day, which needs FREQ to be MONTHLY or YEARLY")
    if len(numbered) > 1:  # The server would run only on days that match both kinds.
        raise ValueError(f"BYDAY={parts['BYDAY']} has both plain and numbered days: make a schedule for each kind")


def _parse_datetime(text: str, name: str, time_of_a_date: time) -> datetime:
    try:
        if re.fullmatch(r"[0-9]{8}", text):
            return datetime.combine(datetime.fromisoformat(text), time_of_a_date)
        if re.fullmatch(r"[0-9]{8}T[0-9]{6}Z?", text.upper()):
            return datetime.fromisoformat(text.upper())
    except ValueError as error:
        raise ValueError(f"{name} is {text!r}: {error}") from None
    raise ValueError(f"{name} is {text!r}: write it like 20300131T090000")


def _choose_zone(start: datetime | None, timezone: str | tzinfo | None, start_is_from_rule: bool) -> ZoneInfo:
    own = start.tzinfo if start else None
    if timezone is None:
        if own is None:
            cause = f"the rule starts at the naive time {start}" if start else "the rule has no time zone"
            raise ValueError(f"{cause}: pass timezone=, as in timezone='Europe/Berlin'")
        return _zone(own)
    zone = _zone(timezone)
    if start_is_from_rule and own and (name := _iana_name(own)) not in (None, _iana_name(zone)):
        raise ValueError(f"the rule is in {name}, but timezone is {zone.key}: keep one")
    return zone


def _iana_name(zone: tzinfo) -> str | None:
    """Return the IANA name of a zone from zoneinfo, pytz or dateutil."""
    if zone.utcoffset(None) == timedelta():
        return "UTC"
    file = re.sub(r".*zoneinfo[/\\]", "", str(getattr(zone, "_filename", "")))
    return getattr(zone, "key", None) or getattr(zone, "zone", None) or (None if file.startswith("/") else file or None)


def _zone(given: str | tzinfo) -> ZoneInfo:
    if not isinstance(given, str | tzinfo):
        raise TypeError(f"timezone must be a name or a tzinfo, not {given!r}")
    name = given if isinstance(given, str) else _iana_name(given)
    if name is None:
        raise ValueError(
            f"{given!r} has no IANA name, which the server needs: pass one, as in timezone='Europe/Berlin'"
        )
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValueError(f"there is no time zone {name!r}: use an IANA name such as 'Europe/Berlin'") from None
