from typing import TypeAlias

from ..codec import Unknown
from .tool_state_completed import ToolStateCompleted
from .tool_state_error import ToolStateError
from .tool_state_pending import ToolStatePending
from .tool_state_running import ToolStateRunning

ToolState: TypeAlias = ToolStatePending | ToolStateRunning | ToolStateCompleted | ToolStateError | Unknown
