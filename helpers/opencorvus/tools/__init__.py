"""Python functions as tools, for an agent's thread or for the Anthropic Messages API."""

from .definition import Tool, ToolError, tool
from .loop import ToolLoopResult, ToolLoopUsage, run_tools, run_tools_async
from .partial_json import PartialJson, parse_partial_json

__all__ = [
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
