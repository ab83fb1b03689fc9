from typing import TypeAlias

from ..codec import Unknown
from .graph_issue_invalid_artifact_payload import GraphIssueInvalidArtifactPayload
from .graph_issue_missing_exact_source import GraphIssueMissingExactSource
from .graph_issue_receipt_evidence_mismatch import GraphIssueReceiptEvidenceMismatch
from .graph_issue_revision_identity_mismatch import GraphIssueRevisionIdentityMismatch

GraphIssue: TypeAlias = (
    GraphIssueMissingExactSource
    | GraphIssueInvalidArtifactPayload
    | GraphIssueRevisionIdentityMismatch
    | GraphIssueReceiptEvidenceMismatch
    | Unknown
)
