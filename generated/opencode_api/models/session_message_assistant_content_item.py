from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .session_message_assistant_reasoning import SessionMessageAssistantReasoning
from .session_message_assistant_text import SessionMessageAssistantText
from .session_message_assistant_tool import SessionMessageAssistantTool

SessionMessageAssistantContentItem: TypeAlias = (
    SessionMessageAssistantText | SessionMessageAssistantReasoning | SessionMessageAssistantTool | Unknown
)
