from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class QuestionRequestAutomatic(Model):
    _wire: ClassVar = {"answers": "answers", "time_expires": "timeExpires", "timeout_ms": "timeoutMs"}

    answers: list[list[str]]
    time_expires: int
    timeout_ms: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "QuestionRequestAutomatic")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("answers")
        self.answers = (
            [
                [item_ if type(item_) is str else mismatch(item_, "QuestionRequestAutomatic.answers") for item_ in item]
                if type(item) is list
                else mismatch(item, "QuestionRequestAutomatic.answers")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "QuestionRequestAutomatic.answers")
        )
        value = data.get("timeExpires")
        self.time_expires = value if type(value) in NUMBER else mismatch(value, "QuestionRequestAutomatic.time_expires")
        value = data.get("timeoutMs")
        self.timeout_ms = value if type(value) in NUMBER else mismatch(value, "QuestionRequestAutomatic.timeout_ms")
        return self
