from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorkflowBindingDirect(Model):
    _wire: ClassVar = {"kind": "kind", "package_revision": "package_revision"}

    kind: Literal["direct"] = "direct"
    package_revision: _models.TaskPackageRevisionBinding

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorkflowBindingDirect")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "WorkflowBindingDirect.kind")
        value = data.get("package_revision")
        self.package_revision = _models.TaskPackageRevisionBinding.from_dict(value)
        return self
