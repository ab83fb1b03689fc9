"""Stands in for the program of the 0.1 line: it starts the real 0.0.52, and the relay on the given port."""

import importlib
import json
import os
import pkgutil
import re
import socket
import subprocess
import sys

import httpx

from . import rules
from .relay import EVENT_RULES, RULES, RuleRelay
from .rules.tools import model_relay


def main(arguments):
    program = os.environ["OPENCORVUS_EARLIER_BIN_PATH"]
    if arguments[:1] != ["serve"]:
        return subprocess.call([program, *arguments])
    if "--parent-pid" in arguments and "--parent-process-instance-id" not in arguments:
        return "--parent-pid needs --parent-process-instance-id"
    for module in pkgutil.iter_modules(rules.__path__):
        importlib.import_module(f"{rules.__name__}.{module.name}")
    config = json.loads(os.environ.get("OPENCORVUS_CONFIG_CONTENT", "{}"))
    if options := config.get("provider", {}).get("scripted", {}).get("options"):
        url = httpx.URL(options["baseURL"])
        options["baseURL"] = model_relay(str(url.copy_with(path="/"))).url + url.path
        os.environ["OPENCORVUS_CONFIG_CONTENT"] = json.dumps(config)
    at = arguments.index("--port") + 1
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port, arguments[at] = int(arguments[at]), str(probe.getsockname()[1])
    relay = RuleRelay(f"http://127.0.0.1:{arguments[at]}", RULES, EVENT_RULES, port)
    with subprocess.Popen([program, *arguments], stdout=subprocess.PIPE, text=True) as server:
        for line in server.stdout:
            print(re.sub(r"(?<=listening on )\S+", relay.url, line), end="", flush=True)
    return server.returncode


sys.exit(main(sys.argv[1:]))
