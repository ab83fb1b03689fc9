"""Clients and servers that are set up as if the SDK had not started the server."""

from opencorvus import AsyncOpenCorvus, OpenCorvus


def access_to(server, directory=None):
    """The options of a client that knows only the server's address and credentials."""
    access = {name: getattr(server, name) for name in ("kind", "username", "password")}
    return access | {"base_url": server.url, "directory": directory or server.directory}


class Foreign:
    """Stands in for a sandbox, and makes clients that do not know how its server was started."""

    def __init__(self, sandbox):
        self.server = sandbox.server

    def client(self, directory=None, **options):
        return OpenCorvus(**access_to(self.server, directory) | options)

    def async_client(self, directory=None, **options):
        return AsyncOpenCorvus(**access_to(self.server, directory) | options)
