"""`credential.remove`: DELETE /api/credential/{credentialID}"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "credential.remove",
    "DELETE",
    "/api/credential/{credentialID}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(credential_id: object) -> Call[None]:
    return Call(OPERATION, path={"credentialID": credential_id})


class CredentialRemove(Bound):
    """Forget a saved key or token."""

    def __call__(
        self, credential_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> None:
        """Forget a saved key or token."""
        return self._requester.call(_call(credential_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, credential_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(credential_id).plus(extra_query, extra_body, extra_headers))


class AsyncCredentialRemove(AsyncBound):
    """Forget a saved key or token."""

    async def __call__(
        self, credential_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> None:
        """Forget a saved key or token."""
        return await self._requester.call(_call(credential_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, credential_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(credential_id).plus(extra_query, extra_body, extra_headers))
