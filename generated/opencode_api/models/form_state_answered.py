from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FormStateAnswered(Model):
    _wire: ClassVar = {"answer": "answer", "status": "status"}

    answer: dict[str, str | float | bool | list[str]]
    status: Literal["answered"] = "answered"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FormStateAnswered")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("answer")
        self.answer = (
            {
                key: item
                if type(item) is str or type(item) in NUMBER or type(item) is bool
                else [item_ if type(item_) is str else mismatch(item_, "FormStateAnswered.answer") for item_ in item]
                if type(item) is list
                else mismatch(item, "FormStateAnswered.answer")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "FormStateAnswered.answer")
        )
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "FormStateAnswered.status")
        return self
