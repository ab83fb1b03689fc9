"""A real server that is cut off from the user's settings and from the network."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar, Unpack

from .._git import git
from .._launch.servers import start_server
from .._options import ServerOptions
from ._apis import ApiName
from ._model import ScriptedModel

if TYPE_CHECKING:
    from ..client import AsyncOpenCorvus, OpenCorvus

Client = TypeVar("Client", bound="OpenCorvus | AsyncOpenCorvus")

_SWITCHED_OFF = ("AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS", "CLAUDE_CODE", "EXTERNAL_SKILLS")
_FOLDERS = {"CONFIG": ".config", "DATA": ".local/share", "STATE": ".local/state", "CACHE": ".cache"}
_GIT_CONFIG = "[user]\nname = Sandbox\nemail = sandbox@example.invalid\n[init]\ndefaultBranch = main\n"


def isolated_env(home: str | os.PathLike[str]) -> dict[str, str | None]:
    """Prepare a folder as a server's home, apart from the user's settings and data.

    It also stops the downloads that the servers make at start. Providers' API keys are still passed on.

    Args:
        home: The folder, which is created if it is missing.

    Returns:
        A value for the `env=` option of `start_server` or `OpenCorvus.embedded`.
    """
    root = Path(home).absolute()
    # OpenCode installs its plugin package here on first use, unless it seems to be there.
    settings = root / ".config" / "opencode"
    (settings / "node_modules").mkdir(parents=True, exist_ok=True)
    lock = {"packages": {"": {"dependencies": {"@opencode-ai/plugin": "*"}}}}
    for path, text in ((settings / "package-lock.json", json.dumps(lock)), (root / ".gitconfig", _GIT_CONFIG)):
        if not path.exists():
            path.write_text(text, "utf-8")

    env: dict[str, str | None] = {
        name: None
        for name in os.environ
        if name.startswith(("OPENCODE_", "OPENCORVUS_", "GIT_")) and not name.endswith(("_BIN_PATH", "_BASH_PATH"))
    }
    env |= {f"{server}_DISABLE_{what}": "1" for server in ("OPENCODE", "OPENCORVUS") for what in _SWITCHED_OFF}
    env |= {f"XDG_{name}_HOME": str(root / folder) for name, folder in _FOLDERS.items()}
    return env | {"HOME": str(root), "USERPROFILE": str(root), "OPENCORVUS_HOME": str(root / "opencorvus")}


class Sandbox:
    """An embedded server with a scripted model and a throwaway home. Closing it removes everything.

    Args:
        model: A model to share. Without it the sandbox has its own.
        api: The format that its own model speaks: "openai" (the default), "anthropic" or "google".
        options: Those of `start_server`. A top-level key of `config` replaces the sandbox's own.

    Attributes:
        model: The `ScriptedModel`.
        server: The `ServerProcess`.

    Raises:
        GitNotFoundError: git is not installed.
        ServerStartError: The program is missing, exits, takes too long, or refuses its config.
        ValueError: `api` is unknown, or is not that of `model`.

    Example:
        ```python
        with Sandbox() as sandbox, sandbox.client() as client:
            sandbox.model.script("Hello.")
            assert client.threads.start().run("Hi").text == "Hello."
        ```
    """

    def __init__(
        self, model: ScriptedModel | None = None, *, api: ApiName | None = None, **options: Unpack[ServerOptions]
    ) -> None:
        if model and api not in (None, model.api):
            raise ValueError(f"api={api!r} differs from the given model's, which is {model.api!r}")
        with ExitStack() as stack:
            temporary = tempfile.TemporaryDirectory(prefix="opencorvus-sandbox-", ignore_cleanup_errors=True)
            self._root = Path(stack.enter_context(temporary)).resolve()
            # These projects were used since the last reset. None stands for a new project.
            self._used: set[str | None] = set()
            env = isolated_env(self._root / "home")
            self.model = model or stack.enter_context(ScriptedModel(api=api or "openai"))
            defaults: ServerOptions = {"directory": self.project(), "startup_timeout": 180}
            merged: ServerOptions = {
                "env": {**env, **(options.get("env") or {})},
                "config": {**self.model.config(), "snapshot": False, **(options.get("config") or {})},
            }
            self.server = stack.enter_context(start_server(**(defaults | options | merged)))
            self._stack = stack.pop_all()

    def project(self, files: Mapping[str, str | bytes] | None = None) -> Path:
        """Make a git repository with one commit.

        Args:
            files: Relative paths and their contents. The default is a README.

        Returns:
            The repository's folder, which is removed with the sandbox.

        Raises:
            ValueError: A path leads out of the repository.
        """
        directory = Path(tempfile.mkdtemp(prefix="project-", dir=self._root))
        self._used.add(None)
        for name, content in (files or {"README.md": "# Scratch project\n"}).items():
            path = (directory / name).resolve()
            if not path.is_relative_to(directory):
                raise ValueError(f"{name!r} is outside the project")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        home = self._root / "home"
        env = {"HOME": home, "XDG_CONFIG_HOME": home / ".config", "GIT_CONFIG_GLOBAL": home / ".gitconfig"}
        # Both servers identify a project by its first commit, so the message makes each one different.
        for command in (["init", "-q"], ["add", "-A"], ["commit", "-q", "-m", f"Start {directory.name}"]):
            git(directory, *command, input=b"", ok=(0,), **env)
        return directory

    def client(self, directory: str | os.PathLike[str] | None = None, **options: Any) -> OpenCorvus:
        """Make a client of the sandbox's server. Closing it leaves the server running.

        Args:
            directory: The project. The default is a new one.
            **options: See `ClientOptions`.

        Returns:
            The client.
        """
        from ..client import OpenCorvus

        return self._connect(OpenCorvus, directory, options)

    def async_client(self, directory: str | os.PathLike[str] | None = None, **options: Any) -> AsyncOpenCorvus:
        """`client` for async code."""
        from ..client import AsyncOpenCorvus

        return self._connect(AsyncOpenCorvus, directory, options)

    def _connect(self, cls: type[Client], directory: str | os.PathLike[str] | None, options: dict[str, Any]) -> Client:
        server = self.server
        credentials = {"username": server.username, "password": server.password}
        access = {"base_url": server.url, "kind": server.kind, "directory": directory or self.project(), **credentials}
        options = access | options
        client = cls(**options)
        client._runtime.adopt(server._facts)
        self._used.add(client.directory)
        return client

    def reset(self) -> None:
        """Cancel every task, abort every turn and reset the model, so that the next test starts clean."""
        with ExitStack() as stack:
            stack.callback(self.model.reset)
            stack.callback(self._abort_turns)
            if self.server._has_tasks and self.server.returncode is None:
                self._cancel_tasks()

    def _cancel_tasks(self) -> None:
        """Cancel the active tasks. A task survives an abort, and would use up the next test's steps."""
        from ..client import OpenCorvus

        server = self.server
        with OpenCorvus(server.url, kind=server.kind, username=server.username, password=server.password) as client:
            for task in client.tasks.list(status="active"):
                task.cancel()

    def _abort_turns(self) -> None:
        server, used, self._used = self.server, self._used, set()
        # Aborting also closes every project, and opening one again costs more than a turn. So tests that share a
        # project, and leave no turn running in it, keep it open.
        if not used or not all(directory and server._is_idle(directory) for directory in used):
            server._abort_turns()

    def close(self) -> None:
        """Stop the server and the model, and remove the home and the projects."""
        self._stack.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()
