"""Turns a response into its value or its error."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar

import httpx
from jiter import from_json

from opencorvus_api.codec import DecodeError
from opencorvus_api.runtime import Operation

from .. import errors
from .detect import Traits
from .retry import retry_after

T = TypeVar("T")

SERVER_REQUEST_ID = "x-opencorvus-request-id"
_CLASSES: dict[int, type[errors.APIStatusError]] = {
    400: errors.BadRequestError,
    401: errors.AuthenticationError,
    403: errors.ForbiddenError,
    404: errors.NotFoundError,
    409: errors.ConflictError,
    429: errors.RateLimitError,
    503: errors.ServiceUnavailableError,
    504: errors.GatewayTimeoutError,
}
_TITLE = re.compile(r"<(?:title|h1)>([^<]+)", re.IGNORECASE)
_SECRET_HEADER = re.compile(r"authorization|token|secret|password|api-?key|cookie")
_LONGEST_REASON = 500
_SHORTEST_SECRET = 6  # Redacting a shorter secret would also change ordinary words.
_PLACE = re.compile(r"^\w+ at line \d+, column \d+$", re.MULTILINE)
_QUOTED_VALUE = re.compile(r', got .*".*', re.DOTALL)

_MAX_DEPTH = 200  # This is the most that jiter reads.
_TOO_DEEP = b'"[removed: nested too deeply]"'
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|(?P<open>[\[{])|(?P<close>[\]}])', re.DOTALL)


def parse_json(data: bytes) -> Any:
    """Parse a reply or an event. Raises `ValueError` if it is not JSON.

    A model can write a tool input that is nested thousands of levels deep, and the server then repeats it in every
    reply about that thread. Python can neither parse nor copy such a value, so the deepest part becomes a string.
    """
    try:
        return from_json(data)  # jiter is about twice as fast as `json`.
    except ValueError:  # It refuses deep nesting, and half of a surrogate pair, which JavaScript may send.
        return json.loads(_without_deep_values(data))


def _without_deep_values(data: bytes) -> bytes:
    kept, start, depth = [], 0, 0
    for token in _STRING_OR_BRACKET.finditer(data):
        if token.lastgroup == "open":
            depth += 1
            if depth == _MAX_DEPTH + 1:
                kept += [data[start : token.start()], _TOO_DEEP]
                start = len(data)  # If this value never closes, the result is unfinished too, and does not parse.
        elif token.lastgroup == "close":
            if depth == _MAX_DEPTH + 1:
                start = token.end()
            depth -= 1
    return b"".join([*kept, data[start:]])


def request_id(response: httpx.Response) -> str | None:
    """Return the server's id for the request, or else a gateway's."""
    found: str | None = response.headers.get(SERVER_REQUEST_ID) or response.headers.get("x-request-id")
    return found


def media_type(response: httpx.Response) -> str:
    header: str = response.headers.get("content-type", "")
    return header.partition(";")[0].strip().lower()


def _without_settings(body: Any) -> Any:
    """Remove the quoted settings, which may hold keys, from a server's error about a settings file."""
    if not (isinstance(body, dict) and isinstance(data := body.get("data"), dict)):
        return body
    if body.get("name") == "ConfigJsonError" and "--- Errors ---" in (message := str(data.get("message"))):
        quoted, _, complaints = message.rpartition("--- Errors ---")
        problem = ", ".join(_PLACE.findall(complaints)[:3]) or "a syntax error"
        if "---\n\ufeff" in quoted:
            problem = "it starts with a byte order mark, which this server cannot read. Save it as UTF-8 without one"
        data["message"] = f"{data.get('path', 'the config')} is not valid JSON: {problem}"
    elif body.get("name") == "ConfigInvalidError" and isinstance(data.get("issues"), list):
        for issue in data["issues"]:
            if isinstance(issue, dict) and isinstance(issue.get("message"), str):
                issue["message"] = _QUOTED_VALUE.sub("", issue["message"])
    return body


def _safe_body(response: httpx.Response, password: str | None) -> Any:
    """Return the body with secrets redacted. Gateways sometimes quote the credentials that they refuse."""
    text = response.text
    sent = (value.rpartition(" ")[2] for name, value in response.request.headers.items() if _SECRET_HEADER.search(name))
    for secret in (*sent, password or ""):
        if len(secret) >= _SHORTEST_SECRET:
            text = text.replace(secret, "[redacted]").replace(json.dumps(secret)[1:-1], "[redacted]")
    try:
        return _without_settings(json.loads(text))
    except (ValueError, RecursionError):
        return text


def _one_line(text: str) -> str:
    line = " ".join("".join(c if c.isprintable() else " " for c in text[: 4 * _LONGEST_REASON]).split())
    return line if len(line) <= _LONGEST_REASON else line[:_LONGEST_REASON] + "..."


def _first_text(*candidates: object) -> str:
    return next((text for text in candidates if isinstance(text, str) and text), "")


def _issue_text(issue: dict[str, Any]) -> str:
    path = issue["path"]
    field = ".".join(map(str, path)) if isinstance(path, list) else path
    return f"{field}: {issue['message']}" if field else str(issue["message"])


def _issues(listed: object) -> Iterator[dict[str, Any]]:
    for issue in listed if isinstance(listed, list) else ():
        if not isinstance(issue, dict):
            continue
        try:  # Some routes give one issue, whose message holds the real issues as JSON.
            inner = [] if issue.get("path") else list(_issues(json.loads(issue.get("message", ""))))
        except (TypeError, ValueError, RecursionError):
            inner = []
        yield from inner or [{"path": [], "message": "", **issue}]


def _explain(body: Any) -> tuple[str, str, list[dict[str, Any]]]:
    """Find the name, the reason and the refused fields in any of the servers' error bodies."""
    if isinstance(body, str):
        is_page = body.lstrip().startswith("<")
        return "", _one_line(title[1] if (title := _TITLE.search(body)) else "" if is_page else body), []
    if not isinstance(body, dict):
        return "", "", []
    error, data = body.get("error"), body.get("data")
    # Beside `success: false`, `data` is the caller's own input, which may hold keys.
    details = error if isinstance(error, dict) else data if isinstance(data, dict) and "success" not in body else {}
    issues = list(_issues(error if isinstance(error, list) else details.get("issues")))
    reason = _first_text(details.get("message"), body.get("message"), error, details.get("reason"), body.get("detail"))
    name = _first_text(body.get("name"), body.get("_tag"))
    return name, "; ".join(filter(None, [reason, *map(_issue_text, issues)])), issues


def status_error(
    operation: Operation[Any], response: httpx.Response, password: str | None = None, hint: str = ""
) -> errors.APIStatusError:
    """Make the typed error for an error status."""
    status, body = response.status_code, _safe_body(response, password)
    name, reason, issues = _explain(body)
    if response.next_request:
        target = response.next_request.url.copy_with(username=None, password=None, query=None, fragment=None)
        reason = f"the redirect to {target} was not followed; if the server has moved, change base_url"
    reason = reason or httpx.codes.get_reason_phrase(status) or "no reason given"
    data = body.get("data") if isinstance(body, dict) and name else None
    identifier = request_id(response) or _first_text(isinstance(data, dict) and data.get("ref")) or None

    kind = _CLASSES.get(status, errors.InternalServerError if status >= 500 else errors.APIStatusError)
    if status == 400 and (issues or (isinstance(body, dict) and body.get("success") is False)):
        kind = errors.RequestValidationError
    text = f"{operation.id} failed with {status}{' ' + _one_line(name) if name else ''}: {_one_line(reason)}"
    text += (f" (request {_one_line(identifier)})" if identifier else "") + (f". {hint}" if hint else "")
    error = kind(text, status_code=status, name=name or None, message=reason, body=body, request_id=identifier)
    if isinstance(error, errors.RequestValidationError):
        error.issues = issues
    elif isinstance(error, errors.RateLimitError):
        error.retry_after = retry_after(response.headers)
    return error


def violation(operation: Operation[Any], response: httpx.Response, problem: str) -> errors.ProtocolViolationError:
    """Make the error for a successful reply whose body is not what the contract promises."""
    if identifier := request_id(response):
        problem += f" (request {_one_line(identifier)})"
    return errors.ProtocolViolationError(f"{operation.id}: {problem}", body=_safe_body(response, None))


def wrong_type(operation: Operation[Any], response: httpx.Response, wanted: str) -> errors.ProtocolViolationError:
    got = _one_line(media_type(response)) or "no content type"
    why = "; OpenCode answers so for a route that it lacks, and a gateway for a sign-in" if got == "text/html" else ""
    return violation(operation, response, f"expected {wanted} but got {got}{why}")


def read_json(operation: Operation[Any], response: httpx.Response) -> Any:
    if not media_type(response).endswith("json"):
        raise wrong_type(operation, response, "JSON")
    try:
        return parse_json(response.content)
    except (ValueError, RecursionError) as error:
        raise violation(operation, response, f"the reply is not valid JSON: {error}") from None


def unwrap(operation: Operation[Any], response: httpx.Response, body: Any) -> Any:
    """Return the part of a reply's JSON that is the result."""
    if not operation.envelope:
        return body
    if not isinstance(body, dict) or "data" not in body:
        raise violation(operation, response, "the reply does not fit the contract: it has no `data`")
    return body["data"]


def decode(operation: Operation[T], response: httpx.Response, body: Any) -> T:
    try:
        return operation.decode(unwrap(operation, response, body))
    except DecodeError as error:
        raise violation(operation, response, f"the reply does not fit the contract: {error}") from error


def value(operation: Operation[Any], response: httpx.Response, traits: Traits) -> Any:
    """Return the value of a successful typed call."""
    if response.status_code in operation.empty_statuses:
        return None
    if operation.reply == "json":
        return decode(operation, response, read_json(operation, response))
    # OpenCode answers every route that it lacks with its web page. OpenCode 1 never sends a stored HTML file.
    headers = response.headers
    is_stored = not traits.html_for_missing_route or SERVER_REQUEST_ID in headers or "content-range" in headers
    is_stored |= operation.server == "opencode2"  # Its own routes answer 404 if they are missing.
    if media_type(response) == "text/html" and response.content and not (operation.reply == "bytes" and is_stored):
        raise wrong_type(operation, response, "a file" if operation.reply == "bytes" else "no body")
    return response.content if operation.reply == "bytes" else None


def untyped_value(operation: Operation[Any], response: httpx.Response) -> Any:
    """Return the value for `client.request`: JSON, text, bytes or None, by the reply's content type."""
    media = media_type(response)
    if not response.content:
        return None
    if media.endswith("json") or (media == "text/html" and SERVER_REQUEST_ID not in response.headers):
        return read_json(operation, response)
    return response.text if media.startswith("text/") else response.content
