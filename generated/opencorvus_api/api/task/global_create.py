"""`task.global.create`: POST /global/tasks"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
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

OPERATION: Operation[_models.TaskCreateResult] = Operation(
    "task.global.create",
    "POST",
    "/global/tasks",
    reply="json",
    decode=lambda value: _models.TaskCreateResult.from_dict(value),
    blocking=True,
)


def _call(
    product_pillar: object,
    request: object,
    artifact_sources: object,
    attachments: object,
    budget: object,
    channel_binding: object,
    checks: object,
    directory: object,
    expected_package_digest: object,
    metadata: object,
    model: object,
    priority: object,
    project: object,
    prompt_profile: object,
    request_id: object,
    source: object,
    title: object,
) -> Call[_models.TaskCreateResult]:
    return Call(
        OPERATION,
        json=_given(
            {
                "productPillar": product_pillar,
                "request": request,
                "artifactSources": artifact_sources,
                "attachments": attachments,
                "budget": budget,
                "channelBinding": channel_binding,
                "checks": checks,
                "directory": directory,
                "expectedPackageDigest": expected_package_digest,
                "metadata": metadata,
                "model": model,
                "priority": priority,
                "project": project,
                "promptProfile": prompt_profile,
                "requestID": request_id,
                "source": source,
                "title": title,
            }
        ),
    )


class TaskGlobalCreate(Bound):
    """Start a task in a new project; blocks until its first turn ends."""

    def __call__(
        self,
        *,
        product_pillar: Literal["code", "work"] | str,
        request: str,
        artifact_sources: Sequence[_models.ArtifactSource | Mapping[str, Any]] | None = None,
        attachments: Sequence[_models.AttachmentInput | Mapping[str, Any]] | None = None,
        budget: _models.TaskBudget | Mapping[str, Any] | None = None,
        channel_binding: _models.ChannelBinding | Mapping[str, Any] | None = None,
        checks: _models.TaskChecks | Mapping[str, Any] | None = None,
        directory: str | None = None,
        expected_package_digest: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        model: str | None = None,
        priority: Literal["critical", "high", "normal", "low"] | str | None = None,
        project: str | None = None,
        prompt_profile: str | None = None,
        request_id: str | None = None,
        source: str | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskCreateResult:
        """Start a task in a new project; blocks until its first turn ends."""
        return self._requester.call(
            _call(
                product_pillar,
                request,
                artifact_sources,
                attachments,
                budget,
                channel_binding,
                checks,
                directory,
                expected_package_digest,
                metadata,
                model,
                priority,
                project,
                prompt_profile,
                request_id,
                source,
                title,
            ).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        product_pillar: Literal["code", "work"] | str,
        request: str,
        artifact_sources: Sequence[_models.ArtifactSource | Mapping[str, Any]] | None = None,
        attachments: Sequence[_models.AttachmentInput | Mapping[str, Any]] | None = None,
        budget: _models.TaskBudget | Mapping[str, Any] | None = None,
        channel_binding: _models.ChannelBinding | Mapping[str, Any] | None = None,
        checks: _models.TaskChecks | Mapping[str, Any] | None = None,
        directory: str | None = None,
        expected_package_digest: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        model: str | None = None,
        priority: Literal["critical", "high", "normal", "low"] | str | None = None,
        project: str | None = None,
        prompt_profile: str | None = None,
        request_id: str | None = None,
        source: str | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskCreateResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(
                product_pillar,
                request,
                artifact_sources,
                attachments,
                budget,
                channel_binding,
                checks,
                directory,
                expected_package_digest,
                metadata,
                model,
                priority,
                project,
                prompt_profile,
                request_id,
                source,
                title,
            ).plus(extra_query, extra_body, extra_headers)
        )


class AsyncTaskGlobalCreate(AsyncBound):
    """Start a task in a new project; blocks until its first turn ends."""

    async def __call__(
        self,
        *,
        product_pillar: Literal["code", "work"] | str,
        request: str,
        artifact_sources: Sequence[_models.ArtifactSource | Mapping[str, Any]] | None = None,
        attachments: Sequence[_models.AttachmentInput | Mapping[str, Any]] | None = None,
        budget: _models.TaskBudget | Mapping[str, Any] | None = None,
        channel_binding: _models.ChannelBinding | Mapping[str, Any] | None = None,
        checks: _models.TaskChecks | Mapping[str, Any] | None = None,
        directory: str | None = None,
        expected_package_digest: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        model: str | None = None,
        priority: Literal["critical", "high", "normal", "low"] | str | None = None,
        project: str | None = None,
        prompt_profile: str | None = None,
        request_id: str | None = None,
        source: str | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskCreateResult:
        """Start a task in a new project; blocks until its first turn ends."""
        return await self._requester.call(
            _call(
                product_pillar,
                request,
                artifact_sources,
                attachments,
                budget,
                channel_binding,
                checks,
                directory,
                expected_package_digest,
                metadata,
                model,
                priority,
                project,
                prompt_profile,
                request_id,
                source,
                title,
            ).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        product_pillar: Literal["code", "work"] | str,
        request: str,
        artifact_sources: Sequence[_models.ArtifactSource | Mapping[str, Any]] | None = None,
        attachments: Sequence[_models.AttachmentInput | Mapping[str, Any]] | None = None,
        budget: _models.TaskBudget | Mapping[str, Any] | None = None,
        channel_binding: _models.ChannelBinding | Mapping[str, Any] | None = None,
        checks: _models.TaskChecks | Mapping[str, Any] | None = None,
        directory: str | None = None,
        expected_package_digest: str | None = None,
        metadata: Mapping[str, Any] | None = None,
        model: str | None = None,
        priority: Literal["critical", "high", "normal", "low"] | str | None = None,
        project: str | None = None,
        prompt_profile: str | None = None,
        request_id: str | None = None,
        source: str | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskCreateResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(
                product_pillar,
                request,
                artifact_sources,
                attachments,
                budget,
                channel_binding,
                checks,
                directory,
                expected_package_digest,
                metadata,
                model,
                priority,
                project,
                prompt_profile,
                request_id,
                source,
                title,
            ).plus(extra_query, extra_body, extra_headers)
        )
