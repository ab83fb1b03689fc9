from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .schedule_when_at import ScheduleWhenAt
from .schedule_when_cron import ScheduleWhenCron
from .schedule_when_every import ScheduleWhenEvery
from .schedule_when_in import ScheduleWhenIn

ScheduleWhen: TypeAlias = ScheduleWhenIn | ScheduleWhenAt | ScheduleWhenEvery | ScheduleWhenCron | Unknown
