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
        """Take screenshots of a task's preview page at the given viewports."""
        from .capture_task_target import BrowserPreviewCaptureTaskTarget

        return BrowserPreviewCaptureTaskTarget(self._requester)

    @cached_property
    def compare_task_target_regions(self) -> BrowserPreviewCompareTaskTargetRegions:
        """Compare areas of a task's preview page with their reference images."""
        from .compare_task_target_regions import BrowserPreviewCompareTaskTargetRegions

        return BrowserPreviewCompareTaskTargetRegions(self._requester)

    @cached_property
    def read_task_evidence(self) -> BrowserPreviewReadTaskEvidence:
        """Read the record of one preview capture or comparison."""
        from .read_task_evidence import BrowserPreviewReadTaskEvidence

        return BrowserPreviewReadTaskEvidence(self._requester)

    @cached_property
    def read_task_evidence_artifact(self) -> BrowserPreviewReadTaskEvidenceArtifact:
        """Download one PNG that a region comparison produced."""
        from .read_task_evidence_artifact import BrowserPreviewReadTaskEvidenceArtifact

        return BrowserPreviewReadTaskEvidenceArtifact(self._requester)

    @cached_property
    def read_task_evidence_capture(self) -> BrowserPreviewReadTaskEvidenceCapture:
        """Download the screenshot of a preview capture, as PNG."""
        from .read_task_evidence_capture import BrowserPreviewReadTaskEvidenceCapture

        return BrowserPreviewReadTaskEvidenceCapture(self._requester)

    @cached_property
    def select_task_target(self) -> BrowserPreviewSelectTaskTarget:
        """Choose which page a task previews, by saved id or by URL."""
        from .select_task_target import BrowserPreviewSelectTaskTarget

        return BrowserPreviewSelectTaskTarget(self._requester)

    @cached_property
    def task_target(self) -> BrowserPreviewTaskTarget:
        """Show which page a task previews, and the other candidates."""
        from .task_target import BrowserPreviewTaskTarget

        return BrowserPreviewTaskTarget(self._requester)


class AsyncBrowserPreviewNamespace(AsyncBound):
    """`client.browser_preview`"""

    @cached_property
    def capture_task_target(self) -> AsyncBrowserPreviewCaptureTaskTarget:
        """Take screenshots of a task's preview page at the given viewports."""
        from .capture_task_target import AsyncBrowserPreviewCaptureTaskTarget

        return AsyncBrowserPreviewCaptureTaskTarget(self._requester)

    @cached_property
    def compare_task_target_regions(self) -> AsyncBrowserPreviewCompareTaskTargetRegions:
        """Compare areas of a task's preview page with their reference images."""
        from .compare_task_target_regions import AsyncBrowserPreviewCompareTaskTargetRegions

        return AsyncBrowserPreviewCompareTaskTargetRegions(self._requester)

    @cached_property
    def read_task_evidence(self) -> AsyncBrowserPreviewReadTaskEvidence:
        """Read the record of one preview capture or comparison."""
        from .read_task_evidence import AsyncBrowserPreviewReadTaskEvidence

        return AsyncBrowserPreviewReadTaskEvidence(self._requester)

    @cached_property
    def read_task_evidence_artifact(self) -> AsyncBrowserPreviewReadTaskEvidenceArtifact:
        """Download one PNG that a region comparison produced."""
        from .read_task_evidence_artifact import AsyncBrowserPreviewReadTaskEvidenceArtifact

        return AsyncBrowserPreviewReadTaskEvidenceArtifact(self._requester)

    @cached_property
    def read_task_evidence_capture(self) -> AsyncBrowserPreviewReadTaskEvidenceCapture:
        """Download the screenshot of a preview capture, as PNG."""
        from .read_task_evidence_capture import AsyncBrowserPreviewReadTaskEvidenceCapture

        return AsyncBrowserPreviewReadTaskEvidenceCapture(self._requester)

    @cached_property
    def select_task_target(self) -> AsyncBrowserPreviewSelectTaskTarget:
        """Choose which page a task previews, by saved id or by URL."""
        from .select_task_target import AsyncBrowserPreviewSelectTaskTarget

        return AsyncBrowserPreviewSelectTaskTarget(self._requester)

    @cached_property
    def task_target(self) -> AsyncBrowserPreviewTaskTarget:
        """Show which page a task previews, and the other candidates."""
        from .task_target import AsyncBrowserPreviewTaskTarget

        return AsyncBrowserPreviewTaskTarget(self._requester)
