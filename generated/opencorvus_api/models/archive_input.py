from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArchiveInput(Model):
    _wire: ClassVar = {"archived": "archived", "reason": "reason", "surface": "surface"}

    archived: Literal[True]
    reason: str
    surface: (
        Literal[
            "api",
            "overlay.work_ledger",
            "overlay.selected_task",
            "overlay.composer_stop",
            "overlay.chat_request_stop",
            "overlay.interrupt_task",
            "overlay.archive_panel",
        ]
        | str
    )

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArchiveInput")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("archived")
        self.archived = cast(Any, value) if type(value) is bool else mismatch(value, "ArchiveInput.archived")
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "ArchiveInput.reason")
        value = data.get("surface")
        self.surface = value if type(value) is str else mismatch(value, "ArchiveInput.surface")
        return self
