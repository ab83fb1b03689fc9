from typing import TypeAlias

from ..codec import Unknown
from .session_activity_file import SessionActivityFile
from .session_activity_part_error import SessionActivityPartError
from .session_activity_patch import SessionActivityPatch
from .session_activity_text import SessionActivityText
from .session_activity_tool import SessionActivityTool

SessionActivity: TypeAlias = (
    SessionActivityText
    | SessionActivityTool
    | SessionActivityPatch
    | SessionActivityFile
    | SessionActivityPartError
    | Unknown
)
