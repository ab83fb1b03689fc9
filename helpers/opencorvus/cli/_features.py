"""`corvus doctor --features`: try each feature on the user's server program, in a throwaway home."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from .._backends import backend_class
from ..errors import OpenCorvusError
from ..testing import Sandbox
from ._exits import Code
from ._findings import Finding, check_server
from ._trials import TRIALS, Trial

if TYPE_CHECKING:
    from .._core.detect import Kind


def try_features(kind: Kind | None) -> Iterator[Finding]:
    with ExitStack() as stack:
        try:
            sandbox = stack.enter_context(Sandbox(kind=kind))
            with sandbox.client(project := Path(sandbox.server.directory)) as client:
                info = client.info()
        except (OpenCorvusError, OSError) as error:
            yield Finding("fail", "server", str(error), code=Code.NO_SERVER)
            return
        # The suggested fix is to run this very command, so it is left out.
        yield check_server(info, f"{info.kind} {info.version}, with a scripted model")._replace(fix="")
        lacks = backend_class(info.kind).features.lacks
        for trial in TRIALS:
            if trial.needs and trial.needs in lacks:
                yield Finding("none", trial.name, lacks[trial.needs])
            else:
                yield _run_trial(trial, sandbox, None if trial.needs else project)


def _run_trial(trial: Trial, sandbox: Sandbox, project: Path | None) -> Finding:
    try:
        with sandbox.client(project) as client:
            trial.run(sandbox, client)
    except Exception as error:  # an unknown server can cause any error, and the other trials must still run
        return Finding("fail", trial.name, f"{type(error).__name__}: {error}")
    finally:
        with suppress(OpenCorvusError):
            sandbox.reset()
    return Finding("ok", trial.name, "works")
