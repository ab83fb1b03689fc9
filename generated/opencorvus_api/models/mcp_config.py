from typing import TypeAlias

from ..codec import Unknown
from .mcp_config_not_enabled import McpConfigNotEnabled
from .mcp_local_config import McpLocalConfig
from .mcp_remote_config import McpRemoteConfig

McpConfig: TypeAlias = McpLocalConfig | McpRemoteConfig | McpConfigNotEnabled | Unknown
