from typing import TypeAlias

from ..codec import Unknown
from .mcp_status_connected import MCPStatusConnected
from .mcp_status_connecting import MCPStatusConnecting
from .mcp_status_disabled import MCPStatusDisabled
from .mcp_status_disconnected import MCPStatusDisconnected
from .mcp_status_failed import MCPStatusFailed
from .mcp_status_needs_auth import MCPStatusNeedsAuth
from .mcp_status_needs_client_registration import MCPStatusNeedsClientRegistration

MCPStatus: TypeAlias = (
    MCPStatusConnected
    | MCPStatusDisabled
    | MCPStatusDisconnected
    | MCPStatusConnecting
    | MCPStatusFailed
    | MCPStatusNeedsAuth
    | MCPStatusNeedsClientRegistration
    | Unknown
)
