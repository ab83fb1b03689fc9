"""Helpers for the processes that tests start."""

import os

import psutil


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def environment_with(changes):
    """This process's environment without git's variables, and with the changes. A value of None removes a variable."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    return {name: value for name, value in (inherited | changes).items() if value is not None}
