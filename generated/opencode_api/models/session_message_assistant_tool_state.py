from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .session_message_tool_state_completed import SessionMessageToolStateCompleted
from .session_message_tool_state_error import SessionMessageToolStateError
from .session_message_tool_state_running import SessionMessageToolStateRunning
from .session_message_tool_state_streaming import SessionMessageToolStateStreaming

SessionMessageAssistantToolState: TypeAlias = (
    SessionMessageToolStateStreaming
    | SessionMessageToolStateRunning
    | SessionMessageToolStateCompleted
    | SessionMessageToolStateError
    | Unknown
)
