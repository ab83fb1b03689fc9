from typing import TypeAlias

from ..codec import Unknown
from .automation_target_global import AutomationTargetGlobal
from .automation_target_project import AutomationTargetProject
from .automation_target_session import AutomationTargetSession

AutomationTarget: TypeAlias = AutomationTargetSession | AutomationTargetProject | AutomationTargetGlobal | Unknown
