"""The server's own answers about itself."""

from ..relay import rule


@rule("GET /global/health")
def the_version_is_later(request, forward):
    reply = forward(request)
    if reply.status == 200:
        reply.json["version"] = "0.1.56"
    return reply
