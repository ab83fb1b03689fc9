"""Guards a session's commands on a server without the SDK's plugin, by giving the session its own environment.

That environment lacks the server's keys, keeps git from showing secret files, and has bash stop the lines about which
the server never asks. A sub-agent does not inherit it.
"""

from __future__ import annotations

import hashlib
import re
import shlex
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..._policy.git_diffs import git_parameters
from ..._server.environment import is_withheld
from ...errors import UnsupportedError
from . import routes
from .shell import run_command

if TYPE_CHECKING:
    from ..._runtime import Runtime

_SECONDS = 60
_STOPPED = "Denied: the server cannot ask for approval of this line. Put true; before it."
_WORD = "[[:alnum:]_./:@%+,=~-]"
_NO_COMMAND = (
    "cd|chdir|pushd|popd|push-location|set-location|declare|export|local|readonly|typeset|unset|unsetenv|"
    "case|coproc|for|function|if|select|time|until|while"
)
# Defect: the server asks only about the commands that it finds in a line, and it finds none in `cd . > notes.md`.
# A line without a command can do something only through a redirection or an expansion.
_GATE = f"""[ -z "$OPENCORVUS_SDK_CHECKED" ] || exit
line=$BASH_EXECUTION_STRING effect='[<>$`]' other='^({_NO_COMMAND})$'
start='^[[:space:]]*(cd +{_WORD}+ *&& *)*([[:alnum:]_]+={_WORD}* +)*([[:alnum:]_./-]+)([ ;]|$)'
shopt -s nocasematch
[[ $line =~ $effect ]] || exit
[[ $line =~ $start ]] && ! [[ ${{BASH_REMATCH[3]}} =~ $other ]] && exit
echo '{_STOPPED}' >&2
kill -9 $$
"""
# Bash expands BASH_ENV before it runs a line. The mark keeps the shells that this line starts from being checked.
_GATE_VARIABLES = {
    "BASH_ENV": '$(eval "$OPENCORVUS_SDK_GATE")${OPENCORVUS_SDK_CHECKED:=/dev/null}',
    "OPENCORVUS_SDK_GATE": _GATE,
    "OPENCORVUS_SDK_CHECKED": "",
}
_SET_BY_SHELL = ("_", "PWD", "OLDPWD", "SHLVL")
# It writes the attributes after the user's own, and then prints their path and the environment.
_PREPARE = """folder=${XDG_CACHE_HOME:-$HOME/.cache}/opencorvus-sdk
own=$(git config --path core.attributesFile 2>/dev/null) || own=${XDG_CONFIG_HOME:-$HOME/.config}/git/attributes
mkdir -p "$folder" && { cat "$own" 2>/dev/null; printf '\\n%s' "$2"; } >"$folder/$$" &&
mv -f "$folder/$$" "$folder/$1" && printf '\\0%s\\0' "$folder/$1" && env -0"""


async def guard_commands(runtime: Runtime, session_id: str, attributes: str) -> None:
    """Give a session its environment, and raise unless its shell then stops a line without a command."""
    name = f"attributes-{hashlib.sha256(attributes.encode(errors='replace')).hexdigest()[:32]}"
    _, exit_code, output = await run_command(
        runtime, shlex.join(["sh", "-c", _PREPARE, "sh", name, attributes]), _SECONDS
    )
    if exit_code != 0:
        raise _refusal("its user's cache folder cannot be written, or it lacks `env -0`")
    _, attributes_file, *entries = output.split("\0")[:-1]
    inherited = {name: value for name, _, value in (entry.partition("=") for entry in entries)}
    keys = set(_configured_keys(await routes.providers(runtime), inherited))
    connections = (each for integration in await routes.integrations(runtime) for each in integration["connections"])
    keys |= {each["name"] for each in connections if each["type"] == "env"}
    kept = {
        name: value for name, value in inherited.items() if not (is_withheld(name) or name in {*keys, *_SET_BY_SHELL})
    }
    _environments(runtime)[session_id] = kept | _GATE_VARIABLES | git_parameters(attributes_file, kept)
    await restore_environment(runtime, session_id)
    if _STOPPED not in (await run_command(runtime, "cd . >/dev/null", _SECONDS, session_id)).output:
        raise _refusal("its shell is not bash")


async def restore_environment(runtime: Runtime, session_id: str) -> None:
    """Set the environment that `guard_commands` made, if it made one. The server forgets it when it restarts."""
    if variables := _environments(runtime).get(session_id):
        await routes.set_environment(runtime, session_id, json={"variables": variables})


def _environments(runtime: Runtime) -> dict[str, dict[str, str]]:
    return runtime.per_client("environments of sessions", dict)


def _configured_keys(settings: object, variables: dict[str, str], field: str = "") -> Iterator[str]:
    """The variables from which the providers' settings took a key. `guards.js` has the same rule."""
    if isinstance(settings, dict):
        for name, value in settings.items():
            yield from _configured_keys(value, variables, name)
    elif isinstance(settings, list):
        for value in settings:
            yield from [value] if field == "env" else _configured_keys(value, variables)
    elif isinstance(settings, str) and re.search("key|token|secret|password|authorization", field, re.IGNORECASE):
        yield from (name for name, text in variables.items() if len(text) >= 8 and f" {settings}".endswith(f" {text}"))


def _refusal(cause: str) -> UnsupportedError:
    return UnsupportedError(
        f"cannot guard the agent's commands, because this server does not run the SDK's plugin, and {cause}. Start it "
        "with SHELL=/bin/bash and a home folder, or add the URL from opencorvus.install_plugin(opencode2=True) "
        'to its "plugins". To let the agent act without approval, give the client approvals="allow"'
    )
