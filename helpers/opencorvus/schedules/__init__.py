"""Prompts that OpenCorvus runs by itself, at the times of a recurrence rule."""

from ._client import AsyncSchedules, Schedule, ScheduleOptions, Schedules
from ._recurrence import Anchor
from ._runs import ScheduledRun

__all__ = ["Anchor", "AsyncSchedules", "Schedule", "ScheduleOptions", "ScheduledRun", "Schedules"]
