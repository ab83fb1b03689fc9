from typing import TypeAlias

from opencorvus_api.codec import Unknown

from .form_state_answered import FormStateAnswered
from .form_state_cancelled import FormStateCancelled
from .mcp_status_pending import McpStatusPending

FormState: TypeAlias = McpStatusPending | FormStateAnswered | FormStateCancelled | Unknown
