from typing import TypeAlias

from ..codec import Unknown
from .task_rewind_anchor_cursor_time import TaskRewindAnchorCursorTime
from .task_rewind_anchor_message import TaskRewindAnchorMessage

TaskRewindAnchor: TypeAlias = TaskRewindAnchorCursorTime | TaskRewindAnchorMessage | Unknown
