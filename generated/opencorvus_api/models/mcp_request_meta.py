from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpRequestMeta(Model):
    _wire: ClassVar = {
        "io_modelcontextprotocol_related_task": "io.modelcontextprotocol/related-task",
        "progress_token": "progressToken",
    }

    io_modelcontextprotocol_related_task: _models.McpRelatedTask | None = None
    progress_token: str | int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpRequestMeta")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("io.modelcontextprotocol/related-task")
        self.io_modelcontextprotocol_related_task = None if value is None else _models.McpRelatedTask.from_dict(value)
        value = data.get("progressToken")
        self.progress_token = (
            value
            if type(value) is str or type(value) in NUMBER or value is None
            else mismatch(value, "McpRequestMeta.progress_token")
        )
        return self
