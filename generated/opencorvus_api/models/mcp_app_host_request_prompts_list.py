from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpAppHostRequestPromptsList(Model):
    _wire: ClassVar = {"method": "method", "params": "params"}

    method: Literal["prompts/list"] = "prompts/list"
    params: _models.McpListParams | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpAppHostRequestPromptsList")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("method")
        self.method = cast(Any, value) if type(value) is str else mismatch(value, "McpAppHostRequestPromptsList.method")
        value = data.get("params")
        self.params = None if value is None else _models.McpListParams.from_dict(value)
        return self
