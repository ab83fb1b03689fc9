from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FormWhen(Model):
    _wire: ClassVar = {"key": "key", "op": "op", "value": "value"}

    key: str
    op: Literal["eq", "neq"] | str
    value: str | float | bool

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FormWhen")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "FormWhen.key")
        value = data.get("op")
        self.op = value if type(value) is str else mismatch(value, "FormWhen.op")
        value = data.get("value")
        self.value = (
            value
            if type(value) is str or type(value) in NUMBER or type(value) is bool
            else mismatch(value, "FormWhen.value")
        )
        return self
