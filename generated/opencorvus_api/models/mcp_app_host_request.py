from typing import TypeAlias

from ..codec import Unknown
from .mcp_app_host_request_prompts_list import McpAppHostRequestPromptsList
from .mcp_app_host_request_resources_list import McpAppHostRequestResourcesList
from .mcp_app_host_request_resources_read import McpAppHostRequestResourcesRead
from .mcp_app_host_request_resources_templates_list import McpAppHostRequestResourcesTemplatesList
from .mcp_app_host_request_tools_call import McpAppHostRequestToolsCall
from .mcp_app_host_request_tools_list import McpAppHostRequestToolsList
from .mcp_app_host_request_ui_update_model_context import McpAppHostRequestUiUpdateModelContext

McpAppHostRequest: TypeAlias = (
    McpAppHostRequestToolsCall
    | McpAppHostRequestToolsList
    | McpAppHostRequestResourcesList
    | McpAppHostRequestResourcesTemplatesList
    | McpAppHostRequestResourcesRead
    | McpAppHostRequestPromptsList
    | McpAppHostRequestUiUpdateModelContext
    | Unknown
)
