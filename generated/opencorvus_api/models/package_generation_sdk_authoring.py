from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PackageGenerationSdkAuthoring(Model):
    _wire: ClassVar = {
        "generated_at": "generated_at",
        "generator_expert_squad_id": "generator_expert_squad_id",
        "method": "method",
        "session_id": "session_id",
        "task_id": "task_id",
    }

    generated_at: str
    generator_expert_squad_id: Literal["squad-sdk"] = "squad-sdk"
    method: Literal["sdk_authoring"] = "sdk_authoring"
    session_id: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PackageGenerationSdkAuthoring")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("generated_at")
        self.generated_at = (
            value if type(value) is str else mismatch(value, "PackageGenerationSdkAuthoring.generated_at")
        )
        value = data.get("generator_expert_squad_id")
        self.generator_expert_squad_id = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "PackageGenerationSdkAuthoring.generator_expert_squad_id")
        )
        value = data.get("method")
        self.method = (
            cast(Any, value) if type(value) is str else mismatch(value, "PackageGenerationSdkAuthoring.method")
        )
        value = data.get("session_id")
        self.session_id = value if type(value) is str else mismatch(value, "PackageGenerationSdkAuthoring.session_id")
        value = data.get("task_id")
        self.task_id = value if type(value) is str else mismatch(value, "PackageGenerationSdkAuthoring.task_id")
        return self
