from typing import TypeAlias

from ..codec import Unknown
from .mcp_app1_tool_lifecycle_cancelled import McpApp1ToolLifecycleCancelled
from .mcp_app1_tool_lifecycle_completed import McpApp1ToolLifecycleCompleted
from .mcp_app1_tool_lifecycle_error import McpApp1ToolLifecycleError
from .mcp_app1_tool_lifecycle_input_streaming import McpApp1ToolLifecycleInputStreaming
from .mcp_app1_tool_lifecycle_running import McpApp1ToolLifecycleRunning

McpApp1ToolLifecycle: TypeAlias = (
    McpApp1ToolLifecycleInputStreaming
    | McpApp1ToolLifecycleRunning
    | McpApp1ToolLifecycleCompleted
    | McpApp1ToolLifecycleCancelled
    | McpApp1ToolLifecycleError
    | Unknown
)
