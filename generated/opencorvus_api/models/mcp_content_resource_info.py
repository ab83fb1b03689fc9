from typing import TypeAlias

from ..codec import Unknown
from .mcp_content_resource_info_with_blob import McpContentResourceInfoWithBlob
from .mcp_content_resource_info_with_text import McpContentResourceInfoWithText

McpContentResourceInfo: TypeAlias = McpContentResourceInfoWithText | McpContentResourceInfoWithBlob | Unknown
