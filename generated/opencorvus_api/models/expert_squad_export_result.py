from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadExportResult(Model):
    _wire: ClassVar = {
        "id": "id",
        "archive_base64": "archiveBase64",
        "archive_sha256": "archiveSha256",
        "file_count": "fileCount",
        "filename": "filename",
        "namespace": "namespace",
        "package_digest": "packageDigest",
        "version": "version",
    }

    id: str
    archive_base64: str
    archive_sha256: str
    file_count: int
    filename: str
    namespace: str
    package_digest: str
    version: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadExportResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExpertSquadExportResult.id")
        value = data.get("archiveBase64")
        self.archive_base64 = value if type(value) is str else mismatch(value, "ExpertSquadExportResult.archive_base64")
        value = data.get("archiveSha256")
        self.archive_sha256 = value if type(value) is str else mismatch(value, "ExpertSquadExportResult.archive_sha256")
        value = data.get("fileCount")
        self.file_count = value if type(value) in NUMBER else mismatch(value, "ExpertSquadExportResult.file_count")
        value = data.get("filename")
        self.filename = value if type(value) is str else mismatch(value, "ExpertSquadExportResult.filename")
        value = data.get("namespace")
        self.namespace = value if type(value) is str else mismatch(value, "ExpertSquadExportResult.namespace")
        value = data.get("packageDigest")
        self.package_digest = value if type(value) is str else mismatch(value, "ExpertSquadExportResult.package_digest")
        value = data.get("version")
        self.version = value if type(value) is str else mismatch(value, "ExpertSquadExportResult.version")
        return self
