from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class NotebookCellCodeOutputText(Model):
    _wire: ClassVar = {"kind": "kind", "text": "text", "name": "name"}

    kind: Literal["text"] = "text"
    text: str
    name: Literal["stdout", "stderr"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "NotebookCellCodeOutputText")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "NotebookCellCodeOutputText.kind")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "NotebookCellCodeOutputText.text")
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "NotebookCellCodeOutputText.name")
        return self
