from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class QuestionInfo(Model):
    _wire: ClassVar = {
        "header": "header",
        "options": "options",
        "question": "question",
        "custom": "custom",
        "multiple": "multiple",
    }

    header: str
    options: list[_models.QuestionOption]
    question: str
    custom: bool | None = None
    multiple: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "QuestionInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("header")
        self.header = value if type(value) is str else mismatch(value, "QuestionInfo.header")
        value = data.get("options")
        self.options = (
            [_models.QuestionOption.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "QuestionInfo.options")
        )
        value = data.get("question")
        self.question = value if type(value) is str else mismatch(value, "QuestionInfo.question")
        value = data.get("custom")
        self.custom = value if type(value) is bool or value is None else mismatch(value, "QuestionInfo.custom")
        value = data.get("multiple")
        self.multiple = value if type(value) is bool or value is None else mismatch(value, "QuestionInfo.multiple")
        return self
