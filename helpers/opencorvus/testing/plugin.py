"""pytest fixtures for code that runs agents. pytest loads this in every run, so it imports nothing until used."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from pathlib import Path

    from .._options import ServerOptions
    from ..client import OpenCorvus
    from ._model import ScriptedModel
    from ._sandbox import Sandbox


@pytest.fixture(scope="session")
def agent_options() -> ServerOptions:
    """Options for the server. Override this fixture to choose its `kind`, `approvals` or `config`."""
    return {}


@pytest.fixture(scope="session")
def agent_session_sandbox(agent_options: ServerOptions) -> Iterator[Sandbox]:
    """The `Sandbox` that the whole session shares. Tests use `agent_sandbox`, which cleans up after each."""
    from ._sandbox import Sandbox

    with Sandbox(**agent_options) as sandbox:
        yield sandbox


@pytest.fixture
def agent_sandbox(agent_session_sandbox: Sandbox) -> Iterator[Sandbox]:
    """An isolated real server with a scripted model. Turns that the test leaves running are aborted."""
    sandbox = agent_session_sandbox
    sandbox.model.reset()
    yield sandbox
    # A turn that is being aborted may still ask for a step, so only a function's own failure fails the test.
    failures = [error for error in sandbox.model.errors if isinstance(error, AssertionError | pytest.fail.Exception)]
    sandbox.reset()
    if failures:
        raise failures[0]


@pytest.fixture
def scripted_model(agent_sandbox: Sandbox) -> ScriptedModel:
    """The server's model, with an empty script."""
    return agent_sandbox.model


@pytest.fixture
def agent_project(agent_sandbox: Sandbox) -> Path:
    """A new git repository with one commit."""
    return agent_sandbox.project()


@pytest.fixture
def agent_client(agent_sandbox: Sandbox, agent_project: Path) -> Iterator[OpenCorvus]:
    """A client for `agent_project`."""
    with agent_sandbox.client(agent_project) as client:
        yield client
