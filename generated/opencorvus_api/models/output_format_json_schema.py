from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class OutputFormatJsonSchema(Model):
    _wire: ClassVar = {"type": "type", "schema": "schema", "retry_count": "retryCount"}

    type: Literal["json_schema"] = "json_schema"
    schema: dict[str, Any]
    retry_count: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "OutputFormatJsonSchema")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "OutputFormatJsonSchema.type")
        value = data.get("schema")
        self.schema = value if type(value) is dict else mismatch(value, "OutputFormatJsonSchema.schema")
        value = data.get("retryCount")
        self.retry_count = (
            value if type(value) in NUMBER or value is None else mismatch(value, "OutputFormatJsonSchema.retry_count")
        )
        return self
