from typing import TypeAlias

from ..codec import Unknown
from .mcp_content_audio import McpContentAudio
from .mcp_content_image import McpContentImage
from .mcp_content_resource import McpContentResource
from .mcp_content_resource_link import McpContentResourceLink
from .mcp_content_text import McpContentText

McpContent: TypeAlias = (
    McpContentText | McpContentImage | McpContentAudio | McpContentResourceLink | McpContentResource | Unknown
)
