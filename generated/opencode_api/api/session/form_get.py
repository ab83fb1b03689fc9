"""`session.form.get`: GET /api/session/{sessionID}/form/{formID}"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.FormDetail] = Operation(
    "session.form.get",
    "GET",
    "/api/session/{sessionID}/form/{formID}",
    reply="json",
    decode=lambda value: _models.FormDetail.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(session_id: object, form_id: object) -> Call[_models.FormDetail]:
    return Call(OPERATION, path={"sessionID": session_id, "formID": form_id})


class SessionFormGet(Bound):
    """Read a question, and its answer if it has one."""

    def __call__(
        self,
        session_id: str,
        form_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FormDetail:
        """Read a question, and its answer if it has one."""
        return self._requester.call(_call(session_id, form_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        form_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FormDetail]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, form_id).plus(extra_query, extra_body, extra_headers))


class AsyncSessionFormGet(AsyncBound):
    """Read a question, and its answer if it has one."""

    async def __call__(
        self,
        session_id: str,
        form_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FormDetail:
        """Read a question, and its answer if it has one."""
        return await self._requester.call(_call(session_id, form_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        form_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FormDetail]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, form_id).plus(extra_query, extra_body, extra_headers))
