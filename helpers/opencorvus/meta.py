"""Versions: of this SDK, and of the server and contract that its client was generated from."""

from opencorvus_api import CONTRACT_HASH, SERVER_VERSION

SDK_VERSION = "0.2.0"
__version__ = SDK_VERSION

__all__ = ["CONTRACT_HASH", "SDK_VERSION", "SERVER_VERSION"]
