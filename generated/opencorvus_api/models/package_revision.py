from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PackageRevision(Model):
    _wire: ClassVar = {"id": "id", "namespace": "namespace", "package_digest": "package_digest", "version": "version"}

    id: str
    namespace: str
    package_digest: str
    version: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PackageRevision")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PackageRevision.id")
        value = data.get("namespace")
        self.namespace = value if type(value) is str else mismatch(value, "PackageRevision.namespace")
        value = data.get("package_digest")
        self.package_digest = value if type(value) is str else mismatch(value, "PackageRevision.package_digest")
        value = data.get("version")
        self.version = value if type(value) is str else mismatch(value, "PackageRevision.version")
        return self
