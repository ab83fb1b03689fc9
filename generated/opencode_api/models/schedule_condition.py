from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .schedule_condition_code import ScheduleConditionCode
from .schedule_condition_shell import ScheduleConditionShell

ScheduleCondition: TypeAlias = ScheduleConditionShell | ScheduleConditionCode | Unknown
