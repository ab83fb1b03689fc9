"""Search code by meaning and by keywords. It needs the `search` extra."""

from typing import TYPE_CHECKING

from .._core.lazy import export_lazily

if TYPE_CHECKING:
    from ._index import CodeIndex as CodeIndex
    from ._results import CodeHit as CodeHit
    from ._results import IndexProgress as IndexProgress
    from ._results import IndexStats as IndexStats
    from ._results import IndexUpdate as IndexUpdate
else:
    export_lazily(__name__, {"._index": "CodeIndex", "._results": "CodeHit IndexProgress IndexStats IndexUpdate"})
