from typing import TypeAlias

from ..codec import Unknown
from .executed_conversation_session import ExecutedConversationSession
from .idle_conversation_session import IdleConversationSession

ConversationSession: TypeAlias = ExecutedConversationSession | IdleConversationSession | Unknown
