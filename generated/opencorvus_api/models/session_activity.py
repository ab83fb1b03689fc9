from typing import TypeAlias

from ..codec import Unknown
from .session_activity_file import SessionActivityFile
from .session_activity_part_error import SessionActivityPartError
from .session_activity_patch import SessionActivityPatch
from .session_activity_source_document import SessionActivitySourceDocument
from .session_activity_source_file import SessionActivitySourceFile
from .session_activity_source_url import SessionActivitySourceUrl
from .session_activity_text import SessionActivityText
from .session_activity_tool import SessionActivityTool

SessionActivity: TypeAlias = (
    SessionActivityText
    | SessionActivityTool
    | SessionActivityPatch
    | SessionActivityFile
    | SessionActivityPartError
    | SessionActivitySourceFile
    | SessionActivitySourceUrl
    | SessionActivitySourceDocument
    | Unknown
)
