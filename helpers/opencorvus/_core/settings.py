"""A client's options, and the checked settings that they come to."""

from __future__ import annotations

import os
from collections.abc import Hashable, Mapping
from ipaddress import ip_address
from typing import TYPE_CHECKING, TypedDict

import httpx

from . import checks
from .detect import KINDS, Kind
from .directory import resolve_directory
from .headers import clean_headers

if TYPE_CHECKING:
    from opentelemetry.trace import TracerProvider

    from .._policy.policy import Policy
    from .._values.approvals import ApprovalHandler, QuestionHandler
    from .._values.hooks import AfterTool, BeforeTool
    from .auth import RefreshingToken

DEFAULT_URL = "http://127.0.0.1:7878"
DEFAULT_TIMEOUT = 30.0
DEFAULT_MAX_RESPONSE_SIZE = 256 * 2**20


class CommonOptions(TypedDict, total=False):
    """Options of every client, however it is made."""

    headers: Mapping[str, str] | None
    """Sent with every request. An `Authorization` header wins over other credentials."""
    timeout: float | httpx.Timeout | None
    """Seconds, 30 by default, or None for no limit. Calls that wait for an agent's turn have no read timeout."""
    max_retries: int
    """How often a request that is safe to repeat is tried again, 2 by default."""
    max_response_size: int
    """The largest reply in bytes, 256 MiB by default. A larger one is a `ProtocolViolationError`."""
    policy: Policy | None
    """The default `Policy`: what an agent may do without asking, and what it may not see."""
    on_approval: ApprovalHandler | None
    """The default handler of permission requests. It returns True, False or a `Deny`."""
    on_question: QuestionHandler | None
    """The default handler of the agent's questions. It returns one answer for each."""
    track_changes: bool
    """Record the project's files around each turn, for `thread.changes()` and `rollback()`. True by default."""
    before_tool: BeforeTool | None
    """The default hook that sees each tool call before it runs. It returns None, a `Deny`, or the new input."""
    after_tool: AfterTool | None
    """The default hook that sees each tool's output before the model does. It returns None, or the new output."""
    tracer_provider: TracerProvider | None
    """OpenTelemetry's provider, which gets spans for each run, model call and tool call. It needs the extra `otel`."""
    tool_url: str | None
    """Where a server on another machine reaches this process's Python tools."""
    tool_bind: tuple[str, int] | None
    """The local host and port on which the Python tools listen."""


class CopyOptions(CommonOptions, total=False):
    """What `with_options` can change."""

    directory: str | os.PathLike[str] | None
    """The project, as a path on the server's machine."""
    username: str | None
    """For Basic auth. The default is `OPENCORVUS_SERVER_USERNAME`, or the server's default."""
    password: str | None
    """For Basic auth. The default is `OPENCORVUS_SERVER_PASSWORD`."""
    auth: RefreshingToken | httpx.Auth | None
    """A `RefreshingToken` or an `httpx.Auth`, in place of a password."""


class ConnectionOptions(TypedDict, total=False):
    """What a client shares with its `with_options` copies."""

    transport: httpx.BaseTransport | httpx.AsyncBaseTransport | None
    """An httpx transport, which the client closes."""
    http_client: httpx.Client | httpx.AsyncClient | None
    """An httpx client, which stays yours to close."""
    max_concurrent_runs: int | None
    """How many runs work at once, 1,000 by default. Others wait. One that waits for your own code is not counted."""


class ClientOptions(CopyOptions, ConnectionOptions, total=False):
    """The options of `OpenCorvus` and `AsyncOpenCorvus`."""

    kind: Kind | None
    """"opencorvus" or "opencode". It sets the default user. Helpers detect it when it is left out."""


def finite(seconds: float | None) -> float | None:
    """A time limit as sockets take it: they refuse infinity."""
    return None if seconds == float("inf") else seconds


def _parse_url(base_url: str | httpx.URL) -> httpx.URL:
    try:
        url = httpx.URL(str(base_url).strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or url.query or url.fragment or (url.port or 0) > 65535:
        raise ValueError("base_url must look like http://host:port or https://host/prefix, with no query")
    return url


def _is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def with_defaults(base_url: str | httpx.URL | None, options: ClientOptions) -> tuple[httpx.URL, ClientOptions]:
    """Fill in what the caller left out: from the URL, then from their httpx client, then from the environment."""
    options = options.copy()
    http = options.get("http_client")
    if base_url is None:
        base_url = http.base_url if http and http.base_url.host else os.getenv("OPENCORVUS_SERVER_URL") or DEFAULT_URL
    url = _parse_url(base_url)
    if http and http.timeout != httpx.Timeout(5.0):  # httpx's default is nobody's choice
        options.setdefault("timeout", http.timeout)
    if options.get("username") is None:
        options["username"] = url.username or os.getenv("OPENCORVUS_SERVER_USERNAME")
    if options.get("password") is None and options.get("auth") is None:
        signed_in = http and (http.auth or "authorization" in http.headers)
        options["password"] = url.password or (None if signed_in else os.getenv("OPENCORVUS_SERVER_PASSWORD"))
    return url.copy_with(username=None, password=None) if url.userinfo else url, options


class Settings:
    """Checked options. Each `with_options` copy of a client has its own."""

    def __init__(self, url: httpx.URL, options: ClientOptions) -> None:
        self.url = url
        self.options = options
        self.base_url = str(url).rstrip("/")
        self.is_loopback = _is_loopback(url.host)

        if options.get("kind") is not None:
            checks.choice("kind", options["kind"], KINDS)
        for name in ("username", "password"):
            checks.instance(name, options.get(name), str | None, "a string")
        for name in ("on_approval", "on_question", "before_tool", "after_tool"):
            checks.function(name, options.get(name))
        if options.get("policy") is not None:
            from .._policy import policy

            checks.instance("policy", options["policy"], policy.Policy, "a Policy")
        checks.instance("track_changes", options.get("track_changes", True), bool, "True or False")
        if (provider := options.get("tracer_provider")) is not None and not hasattr(provider, "get_tracer"):
            raise TypeError(f"tracer_provider must be an OpenTelemetry TracerProvider, not {type(provider).__name__}")
        directory = options.get("directory")
        self.directory = None if directory is None else resolve_directory(directory, loopback=self.is_loopback)
        options["directory"] = self.directory  # a copy keeps it, even after a change of working directory

        limits = httpx.Timeout(options.get("timeout", DEFAULT_TIMEOUT)).as_dict()
        self.timeout = {phase: finite(limit) for phase, limit in limits.items()}
        if not all(limit is None or (isinstance(limit, int | float) and limit > 0) for limit in self.timeout.values()):
            raise ValueError("timeout must be a positive number of seconds, an httpx.Timeout, or None for no limit")
        self.max_retries = options.get("max_retries", 2)
        checks.number("max_retries", self.max_retries, whole=True, zero=True)
        if options.get("max_concurrent_runs") is not None:
            checks.number("max_concurrent_runs", options["max_concurrent_runs"], whole=True)
        self.max_response_size = options.get("max_response_size", DEFAULT_MAX_RESPONSE_SIZE)
        checks.number("max_response_size", self.max_response_size)

        self.headers = clean_headers(options.get("headers") or {})
        self.username = options.get("username") or None
        self.password = options.get("password") or None
        auth = options.get("auth")
        self.http_auth = auth if isinstance(auth, httpx.Auth) else None
        self.token = None if isinstance(auth, httpx.Auth) else auth
        if self.token is not None:
            from .auth import RefreshingToken

            checks.instance("auth", self.token, RefreshingToken, "a RefreshingToken or an httpx.Auth")
        if auth is not None and self.password:
            raise ValueError("give either auth or password: both fill the Authorization header")

    @property
    def identity(self) -> Hashable:
        """Who asks about which project. Copies share an event connection or a tool host only if this is equal."""
        credentials = self.username, self.password, id(self.token or self.http_auth), frozenset(self.headers.items())
        return self.directory, credentials, self.options.get("tool_url"), tuple(self.options.get("tool_bind") or ())

    def changed(self, changes: CopyOptions) -> Settings:
        """These settings with `changes`. Headers add to the old ones, and new credentials replace the old."""
        checks.names("with_options", changes, CopyOptions.__optional_keys__)
        options = self.options.copy()
        headers = dict(self.headers)
        if changes.get("auth") or changes.get("password"):
            options["auth"] = options["password"] = None
            headers.pop("authorization", None)
        options.update(changes)  # type: ignore[typeddict-item]
        options["headers"] = headers | clean_headers(changes.get("headers") or {})
        return Settings(self.url, options)
