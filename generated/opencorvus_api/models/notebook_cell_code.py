from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class NotebookCellCode(Model):
    _wire: ClassVar = {
        "kind": "kind",
        "language": "language",
        "source": "source",
        "execution_count": "executionCount",
        "outputs": "outputs",
    }

    kind: Literal["code"] = "code"
    language: Literal["plaintext", "css", "html", "javascript", "json", "markdown", "python", "typescript"] | str
    source: str
    execution_count: int | None = None
    outputs: list[_models.NotebookCellCodeOutput] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "NotebookCellCode")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "NotebookCellCode.kind")
        value = data.get("language")
        self.language = value if type(value) is str else mismatch(value, "NotebookCellCode.language")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "NotebookCellCode.source")
        value = data.get("executionCount")
        self.execution_count = (
            value if type(value) in NUMBER or value is None else mismatch(value, "NotebookCellCode.execution_count")
        )
        value = data.get("outputs")
        self.outputs = (
            [_unions.notebook_cell_code_output(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "NotebookCellCode.outputs")
        )
        return self
