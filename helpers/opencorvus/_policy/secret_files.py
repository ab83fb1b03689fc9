"""The one list of files that usually hold secrets. The file tools, commands, the code index and sync all use it."""

from __future__ import annotations

import os
import posixpath
import re

SECRET_FILES = (
    # Environment files
    ".env",
    ".env.*",
    ".env-*",
    ".env_*",
    "*.env",
    ".envrc",
    ".dev.vars",
    # Private keys
    "*.pem",
    "*.key",
    "*.p8",
    "*.p12",
    "*.pfx",
    "*.ppk",
    "*.jks",
    "*.keystore",
    "id_rsa*",
    "id_dsa*",
    "id_ecdsa*",
    "id_ed25519*",
    # Credential files
    ".netrc",
    "_netrc",
    ".npmrc",
    ".pypirc",
    ".pgpass",
    ".htpasswd",
    ".git-credentials",
    ".vault-token",
    "credentials.json",
    ".credentials.json",
    "credentials.toml",
    "client_secret*.json",
    "service-account*.json",
    "application_default_credentials.json",
    "secrets.json",
    "secrets.toml",
    "secrets.yaml",
    "secrets.yml",
    "*.tfstate",
    "*.tfstate.backup",
    "**/.aws/credentials",
    "**/.docker/config.json",
    "**/.kube/config",
    # A remote's URL or an extra header in git's settings often has a token.
    "**/.git/config",
    "**/.git/**/config",
    "**/.git/**/config.worktree",
)
"""Gitignore patterns of secret files. They match files only, so a virtual environment named `.env` is not secret."""

ORDINARY_FILES = (
    "*.example",
    "*.sample",
    "*.template",
    "*.dist",
    "*.example.*",
    "*.sample.*",
    "*.template.*",
    ".env[-_]example",
    ".env[-_]sample",
    ".env[-_]template",
    "example.env",
    "sample.env",
    "template.env",
    "*.pub",
    "cacert.pem",
)
"""Gitignore patterns of the exceptions: templates, public keys and the usual bundle of public certificates."""

SECRET_PATTERNS = (*SECRET_FILES, *(f"!{pattern}" for pattern in ORDINARY_FILES))
"""Both lists as the lines of one gitignore file."""


def _any_of(patterns: tuple[str, ...]) -> str:
    """A regular expression for the end of a path, after a slash, that one of these patterns matches."""
    spellings = {"**/": "(?:.*/)?", "*": "[^/]*", ".": r"\."}
    tails = (pattern.removeprefix("**/") for pattern in patterns)
    return "(?:" + "|".join(re.sub(r"\*\*/|[*.]", lambda found: spellings[found[0]], tail) for tail in tails) + ")$"


SECRET_PATH_REGEX = f"^(?!.*/{_any_of(ORDINARY_FILES)}).*/{_any_of(SECRET_FILES)}"
"""Matches the absolute path of a secret file, in Python and in JavaScript, with the flags `i` and `s`."""

_SECRET = re.compile(SECRET_PATH_REGEX, re.IGNORECASE | re.DOTALL)
_TEMPLATE = re.compile(f"(?=.*/{_any_of(ORDINARY_FILES)}).*/{_any_of(SECRET_FILES)}", re.IGNORECASE | re.DOTALL)


def is_secret(path: str | os.PathLike[str]) -> bool:
    """Whether a file with this path is secret. The path may be relative, and the disk is not read."""
    return bool(_SECRET.match(posixpath.normpath("/" + os.fspath(path).replace(os.sep, "/"))))


def is_template(path: str | os.PathLike[str]) -> bool:
    """Whether an absolute path is that of an ordinary file which is named after a secret one, such as `.env.sample`."""
    return bool(_TEMPLATE.match(os.fspath(path)))


def leads_to_secret(path: str | os.PathLike[str]) -> bool:
    """Whether an absolute path on this machine names a secret file, or is a link to one. It need not exist."""
    return (is_secret(path) or is_secret(os.path.realpath(path))) and not os.path.isdir(path)
