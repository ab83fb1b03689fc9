from typing import TypeAlias

from ..codec import Unknown
from .notebook_cell_code_output_markdown import NotebookCellCodeOutputMarkdown
from .notebook_cell_code_output_media import NotebookCellCodeOutputMedia
from .notebook_cell_code_output_text import NotebookCellCodeOutputText

NotebookCellCodeOutput: TypeAlias = (
    NotebookCellCodeOutputText | NotebookCellCodeOutputMarkdown | NotebookCellCodeOutputMedia | Unknown
)
