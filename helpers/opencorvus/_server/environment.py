"""The environment of the processes that the SDK starts."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping

# Together these are what `git rev-parse --local-env-vars` lists. Git sets them for a hook, and a server that had them
# would write its snapshots to the index of the commit that is being made.
_GIT_SETTINGS = ("GIT_CONFIG", "GIT_CONFIG_COUNT", "GIT_CONFIG_PARAMETERS")
_GIT_REPOSITORY = (
    *("GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_IMPLICIT_WORK_TREE", "GIT_INDEX_FILE"),
    *("GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_GRAFT_FILE", "GIT_SHALLOW_FILE"),
    *("GIT_NO_REPLACE_OBJECTS", "GIT_REPLACE_REF_BASE", "GIT_PREFIX", "GIT_INTERNAL_SUPER_PREFIX"),
)

# These are the usual names of the variables from which the servers take a provider's credentials.
_PROVIDER_KEYS = (
    r".*_API_?KEY|.*_API_TOKEN|ANTHROPIC_(AUTH|OAUTH)_TOKEN|CLAUDE_CODE_OAUTH_TOKEN|AICORE_SERVICE_KEY|CLARIFAI_PAT"
    r"|AWS_(ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN|BEARER_TOKEN_BEDROCK)|GOOGLE_APPLICATION_CREDENTIALS"
    r"|(GITHUB|GITLAB|HF|DATABRICKS|FRIENDLI|CF_AIG|DIGITALOCEAN_ACCESS)_TOKEN|SNOWFLAKE_CORTEX_(PAT|TOKEN)"
)
_SERVER_SECRETS = r"OPEN(CODE|CORVUS)_((SERVER_)?PASSWORD|CONFIG_CONTENT|AUTH_CONTENT)|OPENCORVUS_SDK_SERVER_ONLY"
WITHHELD = f"^({_PROVIDER_KEYS}|{_SERVER_SECRETS})$"
"""The names of the variables that an agent's commands do not inherit. The plugin uses this pattern too."""


def is_withheld(name: str) -> bool:
    """Return whether a variable holds a provider's key, or a server's password or config."""
    return bool(re.match(WITHHELD, name, re.IGNORECASE))


def provider_keys(env: Mapping[str, str]) -> dict[str, str]:
    """Return the variables that are named like a provider's key, and are not empty."""
    return {name: value for name, value in env.items() if value and re.fullmatch(_PROVIDER_KEYS, name, re.IGNORECASE)}


def environment_with(changes: Mapping[str, str | None] | None) -> dict[str, str]:
    """Return the environment for a process that the SDK starts. `changes` cannot point git at a repository."""
    env = {**os.environ, **dict.fromkeys(_GIT_SETTINGS), **(changes or {}), **dict.fromkeys(_GIT_REPOSITORY)}
    return {name: value for name, value in env.items() if value is not None}
