"""`corvus doctor --features`: try each feature on the user's server program, in a throwaway home."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from .._backends import dialect_for
from ..errors import OpenCorvusError
from ..testing import Sandbox
from ._exits import Code
from ._findings import Finding, about_server
from ._trials import TRIALS, Trial

if TYPE_CHECKING:
    from .._core.detect import Kind


def try_features(kind: Kind | None) -> Iterator[Finding]:
    with ExitStack() as stack:
        try:
            box = stack.enter_context(Sandbox(kind=kind))
            with box.client(project := Path(box.server.directory)) as client:
                info = client.info()
        except (OpenCorvusError, OSError) as error:
            yield Finding("fail", "server", str(error), code=Code.NO_SERVER)
            return
        # Its advice is to do what is being done.
        yield about_server(info, f"{info.kind} {info.version}, with a scripted model")._replace(fix="")
        lacks = dialect_for(info.kind).lacks
        for trial in TRIALS:
            if trial.needs and trial.needs in lacks:
                yield Finding("none", trial.name, lacks[trial.needs])
            else:
                yield _attempt(trial, box, None if trial.needs else project)


def _attempt(trial: Trial, box: Sandbox, project: Path | None) -> Finding:
    try:
        with box.client(project) as client:
            trial.run(box, client)
    except Exception as error:  # an unknown server can cause any error, and the other trials must still run
        return Finding("fail", trial.name, f"{type(error).__name__}: {error}")
    finally:
        with suppress(OpenCorvusError):
            box.reset()
    return Finding("ok", trial.name, "works")
