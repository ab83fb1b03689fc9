from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactSourceTerminalLifecycle(Model):
    _wire: ClassVar = {"authority": "authority", "locator": "locator", "source_task_id": "source_task_id"}

    authority: Literal["terminal_lifecycle"] = "terminal_lifecycle"
    locator: _models.ArtifactLocator
    source_task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactSourceTerminalLifecycle")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("authority")
        self.authority = (
            cast(Any, value) if type(value) is str else mismatch(value, "ArtifactSourceTerminalLifecycle.authority")
        )
        value = data.get("locator")
        self.locator = (
            _unions.artifact_locator(value)
            if type(value) is dict
            else mismatch(value, "ArtifactSourceTerminalLifecycle.locator")
        )
        value = data.get("source_task_id")
        self.source_task_id = (
            value if type(value) is str else mismatch(value, "ArtifactSourceTerminalLifecycle.source_task_id")
        )
        return self
