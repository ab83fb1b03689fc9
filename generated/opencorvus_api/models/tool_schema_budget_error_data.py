from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ToolSchemaBudgetErrorData(Model):
    _wire: ClassVar = {
        "message": "message",
        "ratio": "ratio",
        "tool_names": "toolNames",
        "tool_schema_chars": "toolSchemaChars",
        "usable_budget": "usableBudget",
    }

    message: str
    ratio: float
    tool_names: str
    tool_schema_chars: float
    usable_budget: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ToolSchemaBudgetErrorData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ToolSchemaBudgetErrorData.message")
        value = data.get("ratio")
        self.ratio = value if type(value) in NUMBER else mismatch(value, "ToolSchemaBudgetErrorData.ratio")
        value = data.get("toolNames")
        self.tool_names = value if type(value) is str else mismatch(value, "ToolSchemaBudgetErrorData.tool_names")
        value = data.get("toolSchemaChars")
        self.tool_schema_chars = (
            value if type(value) in NUMBER else mismatch(value, "ToolSchemaBudgetErrorData.tool_schema_chars")
        )
        value = data.get("usableBudget")
        self.usable_budget = (
            value if type(value) in NUMBER else mismatch(value, "ToolSchemaBudgetErrorData.usable_budget")
        )
        return self
