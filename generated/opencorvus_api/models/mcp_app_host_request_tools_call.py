from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpAppHostRequestToolsCall(Model):
    _wire: ClassVar = {"method": "method", "params": "params"}

    method: Literal["tools/call"] = "tools/call"
    params: _models.McpAppHostRequestToolsCallParams

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpAppHostRequestToolsCall")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("method")
        self.method = cast(Any, value) if type(value) is str else mismatch(value, "McpAppHostRequestToolsCall.method")
        value = data.get("params")
        self.params = _models.McpAppHostRequestToolsCallParams.from_dict(value)
        return self
