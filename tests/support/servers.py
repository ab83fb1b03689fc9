"""Clients and servers that are set up as if the SDK had not started the server."""


def access_to(server, directory=None):
    """The options of a client that knows only the server's address and credentials."""
    access = {name: getattr(server, name) for name in ("kind", "username", "password")}
    return access | {"base_url": server.url, "directory": directory or server.directory}
