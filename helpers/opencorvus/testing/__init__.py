"""Test code that runs agents: a real server, a scripted model, and no network.

pytest imports this package for its plugin in every run, so nothing loads before it is used.
"""

from typing import TYPE_CHECKING

from .._core.lazy import export_lazily

if TYPE_CHECKING:
    from ._model import ScriptedModel as ScriptedModel
    from ._replay import Replay as Replay
    from ._replay import ReplayError as ReplayError
    from ._request import ModelRequest as ModelRequest
    from ._sandbox import Sandbox as Sandbox
    from ._sandbox import isolated_env as isolated_env
    from ._steps import Piece as Piece
    from ._steps import Stall as Stall
    from ._steps import Step as Step
    from ._steps import call as call
    from ._steps import disconnect as disconnect
    from ._steps import fail as fail
    from ._steps import finish as finish
    from ._steps import say as say
    from ._steps import stall as stall
    from ._steps import think as think
    from ._steps import usage as usage
else:
    export_lazily(
        __name__,
        {
            "._model": "ScriptedModel",
            "._replay": "Replay ReplayError",
            "._request": "ModelRequest",
            "._sandbox": "Sandbox isolated_env",
            "._steps": "Piece Stall Step call disconnect fail finish say stall think usage",
        },
    )
