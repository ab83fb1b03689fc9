"""The `corvus doctor` command, which checks the server, the credentials and the models."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import chain
from typing import TYPE_CHECKING, Annotated, cast

import typer

from .. import errors
from . import _terminal as terminal
from ._connection import DirectoryOption, EmbeddedOption, JsonOption, KindOption, Target, TrustOption, UrlOption
from ._exits import Code, code_of
from ._findings import Finding, check_server

if TYPE_CHECKING:
    from .._core.detect import Kind
    from ..client import OpenCorvus

_TRIAL_SECONDS = 90
_CONNECT_A_MODEL = (
    "Set a provider's key, such as ANTHROPIC_API_KEY, in the server's environment, or add a provider to its config. "
    "The shared server sees the change after `corvus server stop`."
)


def doctor(
    model: Annotated[
        str | None,
        typer.Option("--model", "-m", metavar="PROVIDER/MODEL", help="Check this model instead of the default one."),
    ] = None,
    trial: Annotated[
        bool, typer.Option("--try", help="Send the model one short prompt. You pay its usual price.")
    ] = False,
    as_json: JsonOption = False,
    directory: DirectoryOption = None,
    url: UrlOption = None,
    kind: KindOption = None,
    embedded: EmbeddedOption = False,
    trust_project: TrustOption = None,
    features: Annotated[
        bool,
        typer.Option(
            "--features",
            help="Try each feature on a temporary server. This uses a scripted model and needs no API key.",
        ),
    ] = False,
) -> None:
    """Check your setup, and say what to fix.

    This checks the server, its credentials, the project and the models.
    """
    checked: Iterator[Finding]
    if features:
        from ._features import try_features

        if url or directory or model or trial:
            raise ValueError(
                "cannot combine the options: --features has its own server, project and model, "
                "so leave out --url, -C, --model and --try"
            )
        checked, width = chain(_check_programs(), try_features(cast("Kind | None", kind and kind.value))), 14
    else:
        target = Target(url, directory, kind, embedded, trust_project=trust_project)
        checked, width = _check_setup(target, model, trial), 10
    findings = []
    for finding in checked:
        findings.append(finding)
        if not as_json:
            terminal.line(f"{finding.status:5} {finding.check:{width}} {finding.detail}")
            if finding.fix:
                terminal.line(f"{'':5} {'fix':{width}} {finding.fix}")
    failed = [finding for finding in findings if finding.status == "fail"]
    if as_json:
        checks = [{name: getattr(each, name) for name in ("check", "status", "detail", "fix")} for each in findings]
        terminal.write_json({"ok": not failed, "checks": checks})
    if failed:
        raise typer.Exit(failed[0].code)


def _check_setup(target: Target, model: str | None, trial: bool) -> Iterator[Finding]:
    from .. import local_server

    if target.url is None:
        yield from _check_programs()
        # The doctor must not leave a server running after its checks.
        target.embedded = target.embedded or not local_server.status()
    with ExitStack() as stack:
        try:
            client = stack.enter_context(target.connect())
            info = client.info()
        except errors.OpenCorvusError as error:
            yield _connection_failure(target, error)
            return
        origin = "started for this check" if target.embedded else f"at {client.base_url}"
        shared = "" if target.url or target.embedded else ", the shared server"
        server = f"{info.kind} {info.version} {origin}{shared}"
        if target.kind and target.kind != info.kind:
            yield Finding("fail", "server", server, f"Leave out --kind {target.kind}.", Code.USAGE)
            return
        yield check_server(info, server)
        yield Finding(
            "ok",
            "auth",
            "the password is accepted" if client._runtime.settings.password else "the server needs no password",
        )
        try:
            default = _default_model(client)
        except errors.OpenCorvusError as error:
            fix = "Name a folder on the server's machine with --directory, and check the config that applies there."
            yield Finding("fail", "project", str(error), fix, code_of(error))
            return
        yield Finding("ok", "project", client.directory or "the server's own directory")
        yield _check_approvals(client)
        yield from _check_models(client, model or default, trial)


def _check_programs() -> Iterator[Finding]:
    for program, need in (("git", "projects and tasks need"), ("rg", "the agent's search needs")):
        if not shutil.which(program):
            yield Finding("warn", program, f"{program} is not on PATH, and {need} it", f"Install {program}.")


def _connection_failure(target: Target, error: errors.OpenCorvusError) -> Finding:
    if isinstance(error, errors.AuthenticationError | errors.ForbiddenError):
        given = "Correct" if os.environ.get("OPENCORVUS_SERVER_PASSWORD") else "Set"
        fix = f"{given} OPENCORVUS_SERVER_PASSWORD, and OPENCORVUS_SERVER_USERNAME if the server has its own user name."
        return Finding("fail", "auth", f"the server refuses access ({error.status_code})", fix, Code.CREDENTIALS)
    if target.url:
        fix = "Start the server there, or correct --url or OPENCORVUS_SERVER_URL. With neither, corvus starts its own."
    elif target.embedded:
        fix = "corvus runs the program in OPENCORVUS_BIN_PATH or OPENCODE_BIN_PATH, or the one on the path."
    else:
        fix = "Run `corvus server stop`, or pass --embedded."
    return Finding("fail", "server", str(error), fix, Code.NO_SERVER)


def _default_model(client: OpenCorvus) -> str | None:
    """Ask for the project's default model, which makes the server open the project and read its config."""
    from .._backends import backend_of
    from .._core.io import drive

    return drive(drive(backend_of(client._runtime)).default_model())


def _check_approvals(client: OpenCorvus) -> Finding:
    from .._backends import backend_of
    from .._backends.asking import Subject
    from .._core.io import drive

    backend = drive(backend_of(client._runtime))
    if drive(backend.asking(Subject())).server:
        return Finding("ok", "approvals", "the server asks before it runs a command or writes a file")
    return Finding(
        "warn",
        "approvals",
        "the server runs tools without asking for approval",
        f"Put {backend.features.ask_setting} in its config.",
    )


def _check_models(client: OpenCorvus, wanted: str | None, trial: bool) -> Iterator[Finding]:
    usable = [model.id for model in client.models.list()]
    if not usable:
        yield Finding("fail", "models", "the server has no usable model", _CONNECT_A_MODEL)
        return
    yield Finding("ok", "models", terminal.shorten(f"{len(usable)} usable: {', '.join(usable)}"))
    choose = f'Pass --model, or set "model" in the server\'s config, to a usable one such as {usable[0]}.'
    if not wanted:
        yield Finding("fail" if trial else "warn", "model", "the server's config names no default model", choose)
    elif wanted not in usable:
        yield Finding("fail", "model", f"the server cannot use {wanted}", f"{choose} {_CONNECT_A_MODEL}")
    elif trial:
        yield _send_test_prompt(client, wanted)
    else:
        yield Finding("ok", "model", f"{wanted} is set up; --try tests its key with one prompt")


def _send_test_prompt(client: OpenCorvus, model: str) -> Finding:
    thread = client.threads.start(title="corvus doctor", model=model, allowed_tools=[])
    try:
        result = thread.run("Answer with the one word: ready", max_steps=1, timeout=_TRIAL_SECONDS)
    except errors.TurnError as error:
        return Finding("fail", "model", f"{model}: {error}", "Check the provider's key, address and credit.")
    finally:
        thread.delete()
    return Finding("ok", "model", f"{model} answered, in {terminal.count(result.usage.total_tokens, 'token')}")
