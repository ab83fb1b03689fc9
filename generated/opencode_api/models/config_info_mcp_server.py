from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .mcp_local_config import McpLocalConfig
from .mcp_remote_config import McpRemoteConfig

ConfigInfoMcpServer: TypeAlias = McpLocalConfig | McpRemoteConfig | Unknown
