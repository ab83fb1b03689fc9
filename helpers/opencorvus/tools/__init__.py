"""Python functions as tools, for an agent's thread or for the Anthropic Messages API."""

from ._anthropic import ToolLoopResult, ToolLoopUsage, run_tools, run_tools_async
from ._base import ToolError
from ._partial_json import PartialJson, parse_partial_json
from ._result import Image
from ._tool import Tool, tool

__all__ = [
    "Image",
    "PartialJson",
    "Tool",
    "ToolError",
    "ToolLoopResult",
    "ToolLoopUsage",
    "parse_partial_json",
    "run_tools",
    "run_tools_async",
    "tool",
]
