from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ManagerReceiptInstalledAfter(Model):
    _wire: ClassVar = {
        "id": "id",
        "installation_scope": "installationScope",
        "namespace": "namespace",
        "package_digest": "packageDigest",
        "project_directory": "projectDirectory",
        "target_root": "targetRoot",
        "version": "version",
    }
    _required: ClassVar = (
        "project_directory",
        "version",
    )

    id: str
    installation_scope: Literal["project", "global"] | str
    namespace: str
    package_digest: str
    project_directory: str | None
    target_root: str
    version: str | None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ManagerReceiptInstalledAfter")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ManagerReceiptInstalledAfter.id")
        value = data.get("installationScope")
        self.installation_scope = (
            value if type(value) is str else mismatch(value, "ManagerReceiptInstalledAfter.installation_scope")
        )
        value = data.get("namespace")
        self.namespace = value if type(value) is str else mismatch(value, "ManagerReceiptInstalledAfter.namespace")
        value = data.get("packageDigest")
        self.package_digest = (
            value if type(value) is str else mismatch(value, "ManagerReceiptInstalledAfter.package_digest")
        )
        value = data.get("projectDirectory")
        self.project_directory = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ManagerReceiptInstalledAfter.project_directory")
        )
        value = data.get("targetRoot")
        self.target_root = value if type(value) is str else mismatch(value, "ManagerReceiptInstalledAfter.target_root")
        value = data.get("version")
        self.version = (
            value if type(value) is str or value is None else mismatch(value, "ManagerReceiptInstalledAfter.version")
        )
        return self
