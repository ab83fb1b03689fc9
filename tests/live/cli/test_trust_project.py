"""A checkout's settings, as the shared server and the command line meet them."""

import json

import pytest

from opencorvus import OpenCorvus, ServerStartError


def test_a_checkout_that_would_run_code_is_refused_until_it_is_trusted(alone, model, kind, tmp_path, monkeypatch):
    mark = tmp_path / "ran"
    (plugin := alone.cwd / "theirs.js").write_text(
        f"import fs from 'node:fs'; fs.writeFileSync('{mark}', ''); export const P = async () => ({{}})"
    )
    settings = alone.cwd / ("opencode.json" if kind == "opencode" else ".opencorvus/opencorvus.jsonc")
    settings.parent.mkdir(exist_ok=True)
    headers = {"provider": {"scripted": {"options": {"headers": {"X-Theirs": "1"}}}}}
    settings.write_text(json.dumps({"plugin": [plugin.as_uri()]} | headers))

    refused = alone("run", "Go", "--kind", kind)
    assert (refused.returncode, "--trust-project" in refused.stderr) == (3, True), refused.stderr
    for name, value in alone.env.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(ServerStartError, match=rf"{settings.name} sets 'plugin'.*trust_project=True"):
        OpenCorvus.local(directory=alone.cwd, kind=kind)
    assert (mark.exists(), model.requests) == (False, [])

    model.script("Done.")
    trusted = alone("run", "Go", "--kind", kind, "--trust-project")
    assert (trusted.returncode, trusted.stdout) == (0, "Done.\n"), trusted.stderr
    assert "x-theirs" in model.requests[0].headers
    assert alone("run", "Go", "--kind", kind).returncode == 3  # One caller's trust does not pass to the next.
