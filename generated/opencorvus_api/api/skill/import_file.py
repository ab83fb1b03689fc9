"""`skill.importFile`: POST /skill/import-file"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.SkillImportFileResult] = Operation(
    "skill.importFile",
    "POST",
    "/skill/import-file",
    reply="json",
    decode=lambda value: _models.SkillImportFileResult.from_dict(value),
    default_directory=True,
)


def _call(
    directory: object,
    archive_base64: object,
    content: object,
    filename: object,
    files: object,
    policy: object,
    source_name: object,
) -> Call[_models.SkillImportFileResult]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given(
            {
                "archiveBase64": archive_base64,
                "content": content,
                "filename": filename,
                "files": files,
                "policy": policy,
                "sourceName": source_name,
            }
        ),
    )


class SkillImportFile(Bound):
    """Add a skill to the project from a SKILL.md, a set of files or a ZIP."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        archive_base64: str | None = None,
        content: str | None = None,
        filename: str | None = None,
        files: Sequence[_models.SkillImportFileFile | Mapping[str, Any]] | None = None,
        policy: Literal["allow", "deny"] | str | None = None,
        source_name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SkillImportFileResult:
        """Add a skill to the project from a SKILL.md, a set of files or a ZIP."""
        return self._requester.call(
            _call(directory, archive_base64, content, filename, files, policy, source_name).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        archive_base64: str | None = None,
        content: str | None = None,
        filename: str | None = None,
        files: Sequence[_models.SkillImportFileFile | Mapping[str, Any]] | None = None,
        policy: Literal["allow", "deny"] | str | None = None,
        source_name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SkillImportFileResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(directory, archive_base64, content, filename, files, policy, source_name).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncSkillImportFile(AsyncBound):
    """Add a skill to the project from a SKILL.md, a set of files or a ZIP."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        archive_base64: str | None = None,
        content: str | None = None,
        filename: str | None = None,
        files: Sequence[_models.SkillImportFileFile | Mapping[str, Any]] | None = None,
        policy: Literal["allow", "deny"] | str | None = None,
        source_name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SkillImportFileResult:
        """Add a skill to the project from a SKILL.md, a set of files or a ZIP."""
        return await self._requester.call(
            _call(directory, archive_base64, content, filename, files, policy, source_name).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        archive_base64: str | None = None,
        content: str | None = None,
        filename: str | None = None,
        files: Sequence[_models.SkillImportFileFile | Mapping[str, Any]] | None = None,
        policy: Literal["allow", "deny"] | str | None = None,
        source_name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SkillImportFileResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, archive_base64, content, filename, files, policy, source_name).plus(
                extra_query, extra_body, extra_headers
            )
        )
