"""The functions that see each tool call before it runs, and its output before the model does."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import Any

from .approvals import Deny
from .results import ToolCall

BeforeTool = Callable[[ToolCall], dict[str, Any] | Deny | Awaitable[dict[str, Any] | Deny | None] | None]
AfterTool = Callable[[ToolCall], str | Awaitable[str | None] | None]
