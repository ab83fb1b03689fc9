from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactProducerAgentPackageRevision(Model):
    _wire: ClassVar = {
        "id": "id",
        "namespace": "namespace",
        "package_digest": "package_digest",
        "project_id": "project_id",
        "scope": "scope",
        "version": "version",
    }
    _required: ClassVar = ("project_id",)

    id: str
    namespace: str
    package_digest: str
    project_id: str | None
    scope: Literal["built_in", "project", "global"] | str
    version: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactProducerAgentPackageRevision")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ArtifactProducerAgentPackageRevision.id")
        value = data.get("namespace")
        self.namespace = (
            value if type(value) is str else mismatch(value, "ArtifactProducerAgentPackageRevision.namespace")
        )
        value = data.get("package_digest")
        self.package_digest = (
            value if type(value) is str else mismatch(value, "ArtifactProducerAgentPackageRevision.package_digest")
        )
        value = data.get("project_id")
        self.project_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ArtifactProducerAgentPackageRevision.project_id")
        )
        value = data.get("scope")
        self.scope = value if type(value) is str else mismatch(value, "ArtifactProducerAgentPackageRevision.scope")
        value = data.get("version")
        self.version = value if type(value) is str else mismatch(value, "ArtifactProducerAgentPackageRevision.version")
        return self
