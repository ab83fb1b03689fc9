from typing import TypeAlias

from ..codec import Unknown
from .conversation_capability_update_mcp_server import ConversationCapabilityUpdateMcpServer
from .conversation_capability_update_skill import ConversationCapabilityUpdateSkill

ConversationCapabilityUpdate: TypeAlias = (
    ConversationCapabilityUpdateSkill | ConversationCapabilityUpdateMcpServer | Unknown
)
