from typing import TypeAlias

from ..codec import Unknown
from .notebook_cell_code import NotebookCellCode
from .notebook_cell_markdown import NotebookCellMarkdown

NotebookCell: TypeAlias = NotebookCellMarkdown | NotebookCellCode | Unknown
