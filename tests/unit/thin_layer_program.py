"""Starts OpenCode and uses it through the thin layer, while every other part of the SDK is blocked from import."""

import json
import re
import sys

THIN_LAYER = {"_core", "_server", "errors", "meta"}


class Blocker:
    def find_spec(self, name, path, target=None):
        if name.startswith("opencorvus.") and name.split(".")[1] not in THIN_LAYER:
            raise ImportError(f"{name} is outside the thin layer")


sys.meta_path.insert(0, Blocker())

# ruff: noqa: E402
from opencode_api.namespaces import Api as OpenCode2Api
from opencorvus._core.connection import Connection
from opencorvus._core.io import SyncIO, drive
from opencorvus._core.requesters import SyncRequester
from opencorvus._core.settings import Settings, with_defaults
from opencorvus._server.child import Extras
from opencorvus._server.launcher import Launcher
from opencorvus._server.plan import make_plan
from opencorvus._server.startup import start
from opencorvus.errors import AuthenticationError
from opencorvus_api.namespaces import Api


class BareLauncher(Launcher):
    name, kind, how_to_install = "bare", "opencode", "install OpenCode"

    def accepts_version(self, version):
        return version.startswith("1.")

    def arguments(self, hostname, port, log_level, *, owned):
        return ["serve", "--hostname", hostname, "--port", str(port)]

    def listening_port(self, output):
        return int(ready[1]) if (ready := re.search(r"listening on \S+:(\d+)\s", output)) else None

    def read_config(self, client, directory):
        return client.request("GET", "/config", directory=directory)

    def read_version(self, client):
        return client.request("GET", "/global/health")["version"]

    def abort_turns(self, client, started_in, started_at):
        client.request("POST", "/global/dispose")


class LauncherOfAnotherLine(BareLauncher):
    name = "other"

    def accepts_version(self, version):
        return version.startswith("opencode v2.")

    def read_config(self, client, directory):
        documents = client.request("GET", "/api/config", directory=directory)
        return {name: value for each in documents for name, value in (each.get("info") or {}).items()}

    def read_version(self, client):
        return client.request("GET", "/api/info")["version"]

    def abort_turns(self, client, started_in, started_at):
        for session in client.request("GET", "/api/session/active")["data"]:
            client.request("POST", f"/api/session/{session}/interrupt")


def api(server, password):
    options = {"kind": server.kind, "password": password, "directory": plan.directory}
    requester = SyncRequester(Connection(SyncIO(), Settings(*with_defaults(server.url, options))))
    return Api(requester) if plan.launcher.name == "bare" else OpenCode2Api(requester)


def is_healthy(api):
    return api.global_.health().healthy if isinstance(api, Api) else api.server.info().version.startswith("2.")


def prepare(plan, config):
    return Extras(config | {"username": "extra"}, clean_up=lambda: seen.update(cleaned_up=True))


plan = make_plan([LauncherOfAnotherLine(), BareLauncher()], json.loads(sys.argv[1]))
seen = {"launcher": plan.launcher.name}
child, server, reported = drive(start(SyncIO(), plan, prepare))
try:
    seen |= {"username": reported["username"], "healthy": is_healthy(api(server, server.password))}
    with api(server, server.password).event.subscribe() as events:
        seen["event"] = next(events).type
    try:
        is_healthy(api(server, "wrong"))
    except AuthenticationError as error:
        seen["refused"] = error.status_code
finally:
    child.end()
print(json.dumps(seen))
