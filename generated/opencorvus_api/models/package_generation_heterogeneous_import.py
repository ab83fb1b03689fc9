from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PackageGenerationHeterogeneousImport(Model):
    _wire: ClassVar = {
        "generated_at": "generated_at",
        "generator_expert_squad_id": "generator_expert_squad_id",
        "mapping_digest": "mapping_digest",
        "method": "method",
        "session_id": "session_id",
        "source_digest": "source_digest",
        "task_id": "task_id",
    }

    generated_at: str
    generator_expert_squad_id: Literal["squad-sdk"] = "squad-sdk"
    mapping_digest: str
    method: Literal["heterogeneous_import"] = "heterogeneous_import"
    session_id: str
    source_digest: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PackageGenerationHeterogeneousImport")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("generated_at")
        self.generated_at = (
            value if type(value) is str else mismatch(value, "PackageGenerationHeterogeneousImport.generated_at")
        )
        value = data.get("generator_expert_squad_id")
        self.generator_expert_squad_id = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "PackageGenerationHeterogeneousImport.generator_expert_squad_id")
        )
        value = data.get("mapping_digest")
        self.mapping_digest = (
            value if type(value) is str else mismatch(value, "PackageGenerationHeterogeneousImport.mapping_digest")
        )
        value = data.get("method")
        self.method = (
            cast(Any, value) if type(value) is str else mismatch(value, "PackageGenerationHeterogeneousImport.method")
        )
        value = data.get("session_id")
        self.session_id = (
            value if type(value) is str else mismatch(value, "PackageGenerationHeterogeneousImport.session_id")
        )
        value = data.get("source_digest")
        self.source_digest = (
            value if type(value) is str else mismatch(value, "PackageGenerationHeterogeneousImport.source_digest")
        )
        value = data.get("task_id")
        self.task_id = value if type(value) is str else mismatch(value, "PackageGenerationHeterogeneousImport.task_id")
        return self
