"""`client.browser_preview`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .capture_task_target import AsyncBrowserPreviewCaptureTaskTarget, BrowserPreviewCaptureTaskTarget
    from .compare_task_target_regions import (
        AsyncBrowserPreviewCompareTaskTargetRegions,
        BrowserPreviewCompareTaskTargetRegions,
    )
    from .read_task_evidence import AsyncBrowserPreviewReadTaskEvidence, BrowserPreviewReadTaskEvidence
    from .read_task_evidence_artifact import (
        AsyncBrowserPreviewReadTaskEvidenceArtifact,
        BrowserPreviewReadTaskEvidenceArtifact,
    )
    from .read_task_evidence_capture import (
        AsyncBrowserPreviewReadTaskEvidenceCapture,
        BrowserPreviewReadTaskEvidenceCapture,
    )
    from .select_task_target import AsyncBrowserPreviewSelectTaskTarget, BrowserPreviewSelectTaskTarget
    from .task_target import AsyncBrowserPreviewTaskTarget, BrowserPreviewTaskTarget


class BrowserPreviewNamespace(Bound):
    """`client.browser_preview`"""

    @cached_property
    def capture_task_target(self) -> BrowserPreviewCaptureTaskTarget:
        """POST /task/{taskID}/browser-preview/capture"""
        from .capture_task_target import BrowserPreviewCaptureTaskTarget

        return BrowserPreviewCaptureTaskTarget(self._requester)

    @cached_property
    def compare_task_target_regions(self) -> BrowserPreviewCompareTaskTargetRegions:
        """POST /task/{taskID}/browser-preview/compare"""
        from .compare_task_target_regions import BrowserPreviewCompareTaskTargetRegions

        return BrowserPreviewCompareTaskTargetRegions(self._requester)

    @cached_property
    def read_task_evidence(self) -> BrowserPreviewReadTaskEvidence:
        """GET /task/{taskID}/browser-preview/evidence/{evidenceID}"""
        from .read_task_evidence import BrowserPreviewReadTaskEvidence

        return BrowserPreviewReadTaskEvidence(self._requester)

    @cached_property
    def read_task_evidence_artifact(self) -> BrowserPreviewReadTaskEvidenceArtifact:
        """GET /task/{taskID}/browser-preview/evidence/{evidenceID}/artifact/{artifactName}"""
        from .read_task_evidence_artifact import BrowserPreviewReadTaskEvidenceArtifact

        return BrowserPreviewReadTaskEvidenceArtifact(self._requester)

    @cached_property
    def read_task_evidence_capture(self) -> BrowserPreviewReadTaskEvidenceCapture:
        """GET /task/{taskID}/browser-preview/evidence/{evidenceID}/capture.png"""
        from .read_task_evidence_capture import BrowserPreviewReadTaskEvidenceCapture

        return BrowserPreviewReadTaskEvidenceCapture(self._requester)

    @cached_property
    def select_task_target(self) -> BrowserPreviewSelectTaskTarget:
        """PUT /task/{taskID}/browser-preview/target"""
        from .select_task_target import BrowserPreviewSelectTaskTarget

        return BrowserPreviewSelectTaskTarget(self._requester)

    @cached_property
    def task_target(self) -> BrowserPreviewTaskTarget:
        """GET /task/{taskID}/browser-preview"""
        from .task_target import BrowserPreviewTaskTarget

        return BrowserPreviewTaskTarget(self._requester)


class AsyncBrowserPreviewNamespace(AsyncBound):
    """`client.browser_preview`"""

    @cached_property
    def capture_task_target(self) -> AsyncBrowserPreviewCaptureTaskTarget:
        """POST /task/{taskID}/browser-preview/capture"""
        from .capture_task_target import AsyncBrowserPreviewCaptureTaskTarget

        return AsyncBrowserPreviewCaptureTaskTarget(self._requester)

    @cached_property
    def compare_task_target_regions(self) -> AsyncBrowserPreviewCompareTaskTargetRegions:
        """POST /task/{taskID}/browser-preview/compare"""
        from .compare_task_target_regions import AsyncBrowserPreviewCompareTaskTargetRegions

        return AsyncBrowserPreviewCompareTaskTargetRegions(self._requester)

    @cached_property
    def read_task_evidence(self) -> AsyncBrowserPreviewReadTaskEvidence:
        """GET /task/{taskID}/browser-preview/evidence/{evidenceID}"""
        from .read_task_evidence import AsyncBrowserPreviewReadTaskEvidence

        return AsyncBrowserPreviewReadTaskEvidence(self._requester)

    @cached_property
    def read_task_evidence_artifact(self) -> AsyncBrowserPreviewReadTaskEvidenceArtifact:
        """GET /task/{taskID}/browser-preview/evidence/{evidenceID}/artifact/{artifactName}"""
        from .read_task_evidence_artifact import AsyncBrowserPreviewReadTaskEvidenceArtifact

        return AsyncBrowserPreviewReadTaskEvidenceArtifact(self._requester)

    @cached_property
    def read_task_evidence_capture(self) -> AsyncBrowserPreviewReadTaskEvidenceCapture:
        """GET /task/{taskID}/browser-preview/evidence/{evidenceID}/capture.png"""
        from .read_task_evidence_capture import AsyncBrowserPreviewReadTaskEvidenceCapture

        return AsyncBrowserPreviewReadTaskEvidenceCapture(self._requester)

    @cached_property
    def select_task_target(self) -> AsyncBrowserPreviewSelectTaskTarget:
        """PUT /task/{taskID}/browser-preview/target"""
        from .select_task_target import AsyncBrowserPreviewSelectTaskTarget

        return AsyncBrowserPreviewSelectTaskTarget(self._requester)

    @cached_property
    def task_target(self) -> AsyncBrowserPreviewTaskTarget:
        """GET /task/{taskID}/browser-preview"""
        from .task_target import AsyncBrowserPreviewTaskTarget

        return AsyncBrowserPreviewTaskTarget(self._requester)
