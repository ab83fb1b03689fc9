"""The options of a connection, their defaults and their checks."""

from __future__ import annotations

import os
import re
from collections.abc import Hashable, Mapping
from ipaddress import ip_address
from pathlib import PurePath
from typing import TYPE_CHECKING, TypedDict

import httpx

from . import checks
from .detect import KINDS, Kind

if TYPE_CHECKING:
    from .auth import RefreshingToken

DEFAULT_URL = "http://127.0.0.1:7878"
DEFAULT_TIMEOUT = 30.0
DEFAULT_MAX_RESPONSE_SIZE = 256 * 2**20

_WINDOWS_ABSOLUTE = re.compile(r"[A-Za-z]:[\\/]|\\\\")
_SHELL_DRIVE = re.compile(r"/([A-Za-z])(?:/|$)")  # Git Bash and MSYS write C:\repo as /c/repo
_PERCENT_ESCAPE = re.compile(r"%[0-9A-Fa-f]{2}")


class HttpOptions(TypedDict, total=False):
    """Headers and limits that apply to every request."""

    headers: Mapping[str, str] | None
    """Sent with every request. An `Authorization` header wins over other credentials."""
    timeout: float | httpx.Timeout | None
    """Seconds, 30 by default, or None for no limit. Calls that wait for an agent's turn have no read timeout."""
    max_retries: int
    """How often a request that is safe to repeat is tried again, 2 by default."""
    max_response_size: int
    """The largest reply in bytes, 256 MiB by default. A larger one is a `ProtocolViolationError`."""


class AccessOptions(TypedDict, total=False):
    """The project that requests are about, and the credentials that they carry."""

    directory: str | os.PathLike[str] | None
    """The project, as a path on the server's machine."""
    username: str | None
    """For Basic auth. The default is `OPENCORVUS_SERVER_USERNAME`, or the server's default."""
    password: str | None
    """For Basic auth. The default is `OPENCORVUS_SERVER_PASSWORD`."""
    auth: RefreshingToken | httpx.Auth | None
    """A `RefreshingToken` or an `httpx.Auth`, in place of a password."""


class TransportOptions(TypedDict, total=False):
    """The caller's own httpx objects, which a connection shares with its copies."""

    transport: httpx.BaseTransport | httpx.AsyncBaseTransport | None
    """An httpx transport, which the client closes."""
    http_client: httpx.Client | httpx.AsyncClient | None
    """An httpx client, which stays yours to close."""


class ConnectionOptions(HttpOptions, AccessOptions, TransportOptions, total=False):
    """All the options of a connection."""

    kind: Kind | None
    """"opencorvus" or "opencode". It sets the default user. Helpers detect it when it is left out."""


def finite(seconds: float | None) -> float | None:
    """Return None for an infinite time limit, because sockets refuse infinity."""
    return None if seconds == float("inf") else seconds


def resolve_directory(directory: str | os.PathLike[str], *, loopback: bool, windows: bool = os.name == "nt") -> str:
    """Return an absolute path. `~` and relative paths are accepted only for a server on this machine."""
    if not isinstance(directory, str | os.PathLike):
        raise TypeError(f"directory must be a string or a path, not {type(directory).__name__}")
    path = directory.as_posix() if isinstance(directory, PurePath) and not directory.drive else os.fspath(directory)
    if not path:
        raise ValueError('directory is empty: name a folder, or "." for the current one')
    if loopback:
        require_encodable(path)
    if loopback and windows and (drive := _SHELL_DRIVE.match(path)):
        return f"{drive[1].upper()}:\\" + path[drive.end() :].replace("/", "\\")
    if path.startswith("/") or _WINDOWS_ABSOLUTE.match(path):
        return path
    if not loopback:
        raise ValueError(f"directory must be an absolute path on the server's machine, not {path!r}")
    return os.path.abspath(os.path.expanduser(path))


def require_encodable(path: str) -> None:
    """Refuse a local path that Python cannot pass to the file system, such as one with an é under `LC_ALL=C`."""
    try:
        os.fsencode(path)
    except UnicodeEncodeError as error:
        raise ValueError(
            f"directory {path!a} cannot be written in this locale's encoding, {error.encoding}: "
            "use a UTF-8 locale, or set PYTHONUTF8=1"
        ) from None


def has_percent_escape(directory: str) -> bool:
    """Return whether percent-decoding would turn this path into another."""
    return "%" in directory and _PERCENT_ESCAPE.search(directory) is not None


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


def with_defaults(base_url: str | httpx.URL | None, options: ConnectionOptions) -> tuple[httpx.URL, ConnectionOptions]:
    """Fill in what the caller left out: from the URL, then from their httpx client, then from the environment."""
    options = options.copy()
    http = options.get("http_client")
    if base_url is None:
        base_url = http.base_url if http and http.base_url.host else os.getenv("OPENCORVUS_SERVER_URL") or DEFAULT_URL
    url = _parse_url(base_url)
    if http and http.timeout != httpx.Timeout(5.0):  # The caller did not choose httpx's default.
        options.setdefault("timeout", http.timeout)
    if options.get("username") is None:
        options["username"] = url.username or os.getenv("OPENCORVUS_SERVER_USERNAME")
    if options.get("password") is None and options.get("auth") is None:
        has_credentials = http and (http.auth or "authorization" in http.headers)
        options["password"] = url.password or (None if has_credentials else os.getenv("OPENCORVUS_SERVER_PASSWORD"))
    return url.copy_with(username=None, password=None) if url.userinfo else url, options


class Settings:
    """The checked options of a connection. Each `with_options` copy of a client has its own settings."""

    def __init__(self, url: httpx.URL, options: ConnectionOptions) -> None:
        self.url = url
        self.options = options
        self.base_url = str(url).rstrip("/")
        self.is_loopback = _is_loopback(url.host)

        if options.get("kind") is not None:
            checks.choice("kind", options["kind"], KINDS)
        for name in ("username", "password"):
            checks.instance(name, options.get(name), str | None, "a string")
        directory = options.get("directory")
        self.directory = None if directory is None else resolve_directory(directory, loopback=self.is_loopback)
        # A copy keeps this path if the working directory changes.
        options["directory"] = self.directory

        limits = httpx.Timeout(options.get("timeout", DEFAULT_TIMEOUT)).as_dict()
        self.timeout = {phase: finite(limit) for phase, limit in limits.items()}
        if not all(limit is None or (isinstance(limit, int | float) and limit > 0) for limit in self.timeout.values()):
            raise ValueError("timeout must be a positive number of seconds, an httpx.Timeout, or None for no limit")
        self.max_retries = options.get("max_retries", 2)
        checks.number("max_retries", self.max_retries, whole=True, zero=True)
        self.max_response_size = options.get("max_response_size", DEFAULT_MAX_RESPONSE_SIZE)
        checks.number("max_response_size", self.max_response_size)

        self.headers = checks.headers(options.get("headers") or {})
        self.username = options.get("username") or None
        self.password = options.get("password") or None
        auth = options.get("auth")
        self.http_auth = auth if isinstance(auth, httpx.Auth) else None
        self.token = None if isinstance(auth, httpx.Auth) else auth
        if self.token is not None:
            from .auth import RefreshingToken

            checks.instance("auth", self.token, RefreshingToken, "a RefreshingToken or an httpx.Auth")
        if auth is not None and self.password:
            raise ValueError("auth and password cannot both be given, because both fill the Authorization header")

    @property
    def identity(self) -> Hashable:
        """A value that is equal for two settings if they have the same project, credentials and headers."""
        credentials = self.username, self.password, id(self.token or self.http_auth), frozenset(self.headers.items())
        return self.directory, credentials

    def changed(self, changes: ConnectionOptions) -> Settings:
        """Return changed settings. Headers add to the old ones, and new credentials replace the old."""
        options = self.options.copy()
        headers = dict(self.headers)
        if changes.get("auth") or changes.get("password"):
            options["auth"] = options["password"] = None
            headers.pop("authorization", None)
        options.update(changes)
        options["headers"] = headers | checks.headers(changes.get("headers") or {})
        return Settings(self.url, options)
