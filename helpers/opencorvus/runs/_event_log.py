"""A run's recent events, which any number of readers go through at their own pace."""

from __future__ import annotations

import re
import secrets
import threading
from bisect import bisect_right
from typing import NamedTuple, TypeVar

from .._core.sources import SOURCES
from .._values.events import EventsDropped, Reset, RunEvent, TextDelta

E = TypeVar("E", bound=RunEvent)


class Place(NamedTuple):
    """How much a reader has had: the characters of the answer, and the number of other events."""

    text: int = 0
    others: int = 0


class EventLog:
    """Never blocks the writer. When it is full, its older half shrinks to a count and the answer's text."""

    def __init__(self) -> None:
        self._name = secrets.token_hex(6)
        self._events: list[RunEvent] = []
        self._places: list[Place] = [Place()]  # the one before the first event, then the one after each
        self._old_text = ""
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._events)

    @property
    def end(self) -> Place:
        return self._places[-1]

    def put(self, event: RunEvent) -> None:
        with self._lock:
            if len(self._events) >= SOURCES.event_capacity:
                half = SOURCES.event_capacity // 2
                self._old_text += "".join(old.text for old in self._events[:half] if isinstance(old, TextDelta))
                self._events, self._places = self._events[half:], self._places[half:]
            text, others = self.end
            place = Place(text + len(event.text), others) if isinstance(event, TextDelta) else Place(text, others + 1)
            self._events.append(self._marked(event, place))
            self._places.append(place)

    def after(self, place: Place) -> tuple[RunEvent, Place] | None:
        """The next event for a reader at `place`, and its place then."""
        with self._lock:
            first = self._places[0]
            if place.others < first.others:
                event, place = EventsDropped(first.others - place.others), Place(place.text, first.others)
                return self._marked(event, place), place
            if place.text < first.text:
                return self._marked(TextDelta(self._old_text[place.text :], {}), first), first
            at = bisect_right(self._places, place) - 1
            return (self._events[at], self._places[at + 1]) if at < len(self._events) else None

    def locate(self, cursor: str) -> Place | None:
        """The place of one of this log's own cursors."""
        if not (found := re.fullmatch(rf"{self._name}-([0-9]{{1,15}})-([0-9]{{1,15}})", cursor)):
            return None
        place = Place(int(found[1]), int(found[2]))
        with self._lock:
            first = self._places[0]
            return (
                place if place in self._places or (place.text <= first.text and place.others <= first.others) else None
            )

    def reset(self) -> Reset:
        return self._marked(Reset(), Place())

    def _marked(self, event: E, place: Place) -> E:
        # In place, since a request's handler gets the very object that its readers do.
        object.__setattr__(event, "cursor", f"{self._name}-{place.text}-{place.others}")
        return event
