from typing import TypeAlias

from ..codec import Unknown
from .mcp_local_config import McpLocalConfig
from .mcp_remote_config import McpRemoteConfig

McpAddConfig: TypeAlias = McpLocalConfig | McpRemoteConfig | Unknown
