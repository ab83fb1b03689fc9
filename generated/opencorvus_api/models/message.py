from typing import TypeAlias

from ..codec import Unknown
from .assistant_message import AssistantMessage
from .user_message import UserMessage

Message: TypeAlias = UserMessage | AssistantMessage | Unknown
