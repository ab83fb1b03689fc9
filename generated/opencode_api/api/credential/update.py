"""`credential.update`: PATCH /api/credential/{credentialID}"""

from __future__ import annotations

from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "credential.update",
    "PATCH",
    "/api/credential/{credentialID}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(credential_id: object, label: object) -> Call[None]:
    return Call(OPERATION, path={"credentialID": credential_id}, json=_given({"label": label}))


class CredentialUpdate(Bound):
    """Change the label of a saved credential."""

    def __call__(
        self,
        credential_id: str,
        *,
        label: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Change the label of a saved credential."""
        return self._requester.call(_call(credential_id, label).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        credential_id: str,
        *,
        label: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(credential_id, label).plus(extra_query, extra_body, extra_headers))


class AsyncCredentialUpdate(AsyncBound):
    """Change the label of a saved credential."""

    async def __call__(
        self,
        credential_id: str,
        *,
        label: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Change the label of a saved credential."""
        return await self._requester.call(_call(credential_id, label).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        credential_id: str,
        *,
        label: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(credential_id, label).plus(extra_query, extra_body, extra_headers))
