from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .schedule_condition_input_plain import ScheduleConditionInputPlain
from .schedule_condition_input_plain_v2 import ScheduleConditionInputPlainV2

ScheduleConditionInput: TypeAlias = ScheduleConditionInputPlain | ScheduleConditionInputPlainV2 | Unknown
