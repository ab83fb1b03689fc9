"""Stands in for the program of the 0.1 line: it starts the real 0.0.52, and the relay on the given port."""

import importlib
import os
import pkgutil
import re
import socket
import subprocess
import sys

from . import rules
from .relay import EVENT_RULES, RULES, RuleRelay


def main(arguments):
    program = os.environ["OPENCORVUS_EARLIER_BIN_PATH"]
    if arguments[:1] != ["serve"]:
        return subprocess.call([program, *arguments])
    for module in pkgutil.iter_modules(rules.__path__):
        importlib.import_module(f"{rules.__name__}.{module.name}")
    at = arguments.index("--port") + 1
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port, arguments[at] = int(arguments[at]), str(probe.getsockname()[1])
    relay = RuleRelay(f"http://127.0.0.1:{arguments[at]}", RULES, EVENT_RULES, port)
    with subprocess.Popen([program, *arguments], stdout=subprocess.PIPE, text=True) as server:
        for line in server.stdout:
            print(re.sub(r"(?<=listening on )\S+", relay.url, line), end="", flush=True)
    return server.returncode


sys.exit(main(sys.argv[1:]))
