"""Servers that the SDK did not give its plugin."""

import os
import socket

import pytest

from opencorvus import approve_all
from opencorvus.testing import Sandbox
from tests.support.runs import shell


@pytest.mark.only("opencode")
def test_a_registry_that_is_down_does_not_hold_up_the_start(sandbox, model, kind, tmp_path):
    with socket.socket() as registry:  # bound and not listening, so it refuses
        registry.bind(("127.0.0.1", 0))
        env = {name: None for name in os.environ if name.lower().startswith("npm_config_")}
        env |= {
            "XDG_CONFIG_HOME": str(tmp_path),
            "npm_config_registry": f"http://127.0.0.1:{registry.getsockname()[1]}",
        }
        # With npm's usual retries, the install fails after 70 s.
        with Sandbox(model, kind=kind, env=env, startup_timeout=65) as box, box.client(box.server.directory) as client:
            model.script(shell("echo retries=${npm_config_fetch_retries-unset}"), "Done.")
            result = client.threads.start(on_approval=approve_all, before_tool=lambda used: None).run("Go.")
    assert result.tool_calls[0].output.strip() == "retries=unset"
