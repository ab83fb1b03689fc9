from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .mcp_status_connected import McpStatusConnected
from .mcp_status_disabled import McpStatusDisabled
from .mcp_status_failed import McpStatusFailed
from .mcp_status_needs_auth import McpStatusNeedsAuth
from .mcp_status_pending import McpStatusPending

McpServerStatus: TypeAlias = (
    McpStatusConnected | McpStatusPending | McpStatusDisabled | McpStatusFailed | McpStatusNeedsAuth | Unknown
)
