from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PromptBudgetOverflowErrorData(Model):
    _wire: ClassVar = {
        "compressible_message_chars": "compressibleMessageChars",
        "limit": "limit",
        "message": "message",
        "message_payload_chars": "messagePayloadChars",
        "non_compressible_prompt_chars": "nonCompressiblePromptChars",
        "system_tokens_est": "systemTokensEst",
        "tool_names": "toolNames",
        "tool_schema_chars": "toolSchemaChars",
        "usable_budget": "usableBudget",
    }

    compressible_message_chars: float
    limit: float
    message: str
    message_payload_chars: float
    non_compressible_prompt_chars: float
    system_tokens_est: float
    tool_names: str
    tool_schema_chars: float
    usable_budget: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PromptBudgetOverflowErrorData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("compressibleMessageChars")
        self.compressible_message_chars = (
            value
            if type(value) in NUMBER
            else mismatch(value, "PromptBudgetOverflowErrorData.compressible_message_chars")
        )
        value = data.get("limit")
        self.limit = value if type(value) in NUMBER else mismatch(value, "PromptBudgetOverflowErrorData.limit")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "PromptBudgetOverflowErrorData.message")
        value = data.get("messagePayloadChars")
        self.message_payload_chars = (
            value if type(value) in NUMBER else mismatch(value, "PromptBudgetOverflowErrorData.message_payload_chars")
        )
        value = data.get("nonCompressiblePromptChars")
        self.non_compressible_prompt_chars = (
            value
            if type(value) in NUMBER
            else mismatch(value, "PromptBudgetOverflowErrorData.non_compressible_prompt_chars")
        )
        value = data.get("systemTokensEst")
        self.system_tokens_est = (
            value if type(value) in NUMBER else mismatch(value, "PromptBudgetOverflowErrorData.system_tokens_est")
        )
        value = data.get("toolNames")
        self.tool_names = value if type(value) is str else mismatch(value, "PromptBudgetOverflowErrorData.tool_names")
        value = data.get("toolSchemaChars")
        self.tool_schema_chars = (
            value if type(value) in NUMBER else mismatch(value, "PromptBudgetOverflowErrorData.tool_schema_chars")
        )
        value = data.get("usableBudget")
        self.usable_budget = (
            value if type(value) in NUMBER else mismatch(value, "PromptBudgetOverflowErrorData.usable_budget")
        )
        return self
