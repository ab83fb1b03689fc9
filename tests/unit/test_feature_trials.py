"""The table of trials behind `corvus doctor --features`, on a real server."""

import json
import subprocess
import sys

import pytest

from opencorvus.cli import _features
from opencorvus.cli._features import TRIALS, Trial
from tests.live.cli.conftest import _env, alone  # noqa: F401

# ruff: noqa: F811


def test_every_feature_of_the_server_works_and_the_users_folder_stays_empty(alone, kind, line, model, tmp_path):
    command = [sys.executable, "-m", "opencorvus.cli", "doctor", "--features", "--kind", kind, "--json"]
    done = subprocess.run(command, env=alone.env, cwd=alone.cwd, capture_output=True, text=True, timeout=1200)
    found = {each["check"]: each["status"] for each in json.loads(done.stdout)["checks"]}
    wanted = {trial.name: "none" if trial.needs and kind == "opencode" else "ok" for trial in TRIALS}
    if line == "opencode2":
        wanted["sync"] = "ok"
    assert {name: found[name] for name in wanted} == wanted, done.stdout
    assert (done.returncode, model.requests, list((tmp_path / "project").iterdir())) == (0, [], [])


@pytest.mark.only("opencode")
def test_a_feature_that_fails_says_why_and_the_next_is_still_tried(kind, monkeypatch):
    def unscripted(box, client):
        client.threads.start().run("Hi.")

    monkeypatch.setattr(_features, "TRIALS", [Trial("broken", unscripted), TRIALS[0]])
    _, broken, runs = _features.try_features(kind)
    assert (broken.status, runs.status) == ("fail", "ok")
    assert "the script has no step left" in broken.detail
