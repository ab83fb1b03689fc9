from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .schedule_when_input_plain import ScheduleWhenInputPlain
from .schedule_when_input_plain_v2 import ScheduleWhenInputPlainV2
from .schedule_when_input_plain_v3 import ScheduleWhenInputPlainV3
from .schedule_when_input_plain_v4 import ScheduleWhenInputPlainV4

ScheduleWhenInput: TypeAlias = (
    ScheduleWhenInputPlain | ScheduleWhenInputPlainV2 | ScheduleWhenInputPlainV3 | ScheduleWhenInputPlainV4 | Unknown
)
