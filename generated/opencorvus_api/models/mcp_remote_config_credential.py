from typing import TypeAlias

from ..codec import Unknown
from .mcp_remote_config_credential_bearer import McpRemoteConfigCredentialBearer
from .mcp_remote_config_credential_header import McpRemoteConfigCredentialHeader
from .mcp_remote_config_credential_query import McpRemoteConfigCredentialQuery

McpRemoteConfigCredential: TypeAlias = (
    McpRemoteConfigCredentialQuery | McpRemoteConfigCredentialBearer | McpRemoteConfigCredentialHeader | Unknown
)
