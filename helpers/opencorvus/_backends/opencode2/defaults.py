"""The defaults with which the SDK starts OpenCode 2, where the server's own would surprise a program's author."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from ..._core.waiting import warn_caller
from ..._server.config import Config, merge
from ..one_database import USUAL_DATABASE, data_folder, user_folder

_LOCAL_PROVIDERS = ("ollama", "lmstudio", "vllm")
_SETTINGS_FILES = ("opencode.json", "opencode.jsonc")
_OWN_DATABASE = "opencorvus-sdk.db"
_PLANS: Config = {"experimental": {"todo": True}}
_PLANS_FILE = Path(__file__).with_name("plans.json")

BLANK_AGENT = "instructed"
"""The server only adds a session's instructions to its agent's prompt. This agent is `build` without a prompt."""
BLANK_AGENT_CONFIG: Config = {
    "agent": {BLANK_AGENT: {"mode": "primary", "hidden": True, "prompt": " ", "permission": {"question": "allow"}}}
}


def without_unasked_models(config: Config, env: Mapping[str, str], directory: str) -> tuple[Config, dict[str, str]]:
    """Return the config and the variables that switch off the providers that need no key, unless the user names them.

    The vendor's free models would receive the user's code, and the search for local models contacts other programs.
    """
    # A running server could report its settings, but would then have to be started a second time.
    settings = "\n".join([json.dumps(config), *_texts_of_settings(env, directory)])
    unwanted = [f"-opencode.provider.{name}" for name in _LOCAL_PROVIDERS if not _names(settings, name)]
    plugins = config.get("plugins") or []
    config = config | {"plugins": [*unwanted, *plugins] if isinstance(plugins, list) else plugins}
    if _names(settings, "opencode") or "OPENCODE_DISABLE_FREE_MODELS" in env:
        return config, {}
    return config, {"OPENCODE_DISABLE_FREE_MODELS": "1"}


def with_plans(config: Config, env: Mapping[str, str], directory: str) -> tuple[Config, dict[str, str]]:
    """Return the config and the variables that switch on the tool for plans, which the other servers always offer."""
    # The server reads only the last `experimental` section, so adding one must not hide that of the user or a project.
    if "experimental" in config:
        return merge(_PLANS, config), {}
    if any('"experimental"' in text for text in _texts_of_settings(env, directory)):
        return config, {}
    if env.get("OPENCODE_CONFIG"):
        return merge(_PLANS, config), {}
    return config, {"OPENCODE_CONFIG": str(_PLANS_FILE)}  # The server reads this file before a project's settings.


def without_snapshots(config: Config, env: Mapping[str, str], directory: str) -> Config:
    """Switch off the server's snapshots of the project, unless the user's settings mention them.

    The SDK tracks changes by itself, and the server's snapshots run git several times for each call of the model.
    """
    is_set = config.keys() & {"snapshot", "snapshots"}
    if is_set or any(re.search(r'"snapshots?"\s*:', text) for text in _texts_of_settings(env, directory)):
        return config
    return config | {"snapshot": False}


def own_database(env: Mapping[str, str]) -> dict[str, str]:
    """Return the variable that keeps the SDK's copy of the server out of the database of any other OpenCode."""
    if env.get("OPENCODE_DB"):
        return {}
    data = data_folder(env)
    if (data / USUAL_DATABASE).exists() and not (data / _OWN_DATABASE).exists():
        text = (
            f"The SDK's copy of OpenCode starts with an empty database, without the threads and logins in "
            f"{data / USUAL_DATABASE}. To use those, set OPENCODE_DB={USUAL_DATABASE}."
        )
        warn_caller(UserWarning(text))
    return {"OPENCODE_DB": _OWN_DATABASE}


def _names(settings: str, provider: str) -> bool:
    """Return whether settings hold a provider's id, alone or at the start of a model's name."""
    return bool(re.search(rf'"{provider}["/]', settings))


def _texts_of_settings(env: Mapping[str, str], directory: str) -> Iterator[str]:
    folders = [user_folder(env, "XDG_CONFIG_HOME", ".config")]
    folders += [Path(named)] if (named := env.get("OPENCODE_CONFIG_DIR")) else []
    if not env.get("OPENCODE_DISABLE_PROJECT_CONFIG"):
        folders += [each / name for each in (Path(directory), *Path(directory).parents) for name in ("", ".opencode")]
    files = [folder / name for folder in folders for name in _SETTINGS_FILES]
    files += [Path(directory, named)] if (named := env.get("OPENCODE_CONFIG")) else []
    for path in files:
        with suppress(OSError):
            if path.is_file():
                yield path.read_text("utf-8", "replace")
