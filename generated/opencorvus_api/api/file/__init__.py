"""`client.file`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .copy import AsyncFileCopy, FileCopy
    from .create import AsyncFileCreate, FileCreate
    from .delete import AsyncFileDelete, FileDelete
    from .list_ import AsyncFileList, FileList
    from .move import AsyncFileMove, FileMove
    from .read import AsyncFileRead, FileRead
    from .read_source import AsyncFileReadSource, FileReadSource
    from .status import AsyncFileStatus, FileStatus
    from .upload import AsyncFileUpload, FileUpload
    from .write import AsyncFileWrite, FileWrite


class FileNamespace(Bound):
    """`client.file`"""

    @cached_property
    def copy(self) -> FileCopy:
        """Duplicate a file or folder; fails if the destination exists."""
        from .copy import FileCopy

        return FileCopy(self._requester)

    @cached_property
    def create(self) -> FileCreate:
        """Make a text file or a folder; its parent must exist, and it must not."""
        from .create import FileCreate

        return FileCreate(self._requester)

    @cached_property
    def delete(self) -> FileDelete:
        """Remove a file, or a folder with everything in it."""
        from .delete import FileDelete

        return FileDelete(self._requester)

    @cached_property
    def list(self) -> FileList:
        """List one level of a folder in the project."""
        from .list_ import FileList

        return FileList(self._requester)

    @cached_property
    def move(self) -> FileMove:
        """Give a file or folder a new path; fails if that path exists."""
        from .move import FileMove

        return FileMove(self._requester)

    @cached_property
    def read(self) -> FileRead:
        """Fetch a file's text, or an image in base64; other binaries come back empty."""
        from .read import FileRead

        return FileRead(self._requester)

    @cached_property
    def read_source(self) -> FileReadSource:
        """Fetch a cited file by its absolute path, even from outside the project."""
        from .read_source import FileReadSource

        return FileReadSource(self._requester)

    @cached_property
    def status(self) -> FileStatus:
        """List the files that git sees as changed, with line counts."""
        from .status import FileStatus

        return FileStatus(self._requester)

    @cached_property
    def upload(self) -> FileUpload:
        """Add files of up to about 3.9 MiB each to a folder; fails if one exists."""
        from .upload import FileUpload

        return FileUpload(self._requester)

    @cached_property
    def write(self) -> FileWrite:
        """Overwrite a text file that exists; only OpenCorvus 0.1 checks expected_revision."""
        from .write import FileWrite

        return FileWrite(self._requester)


class AsyncFileNamespace(AsyncBound):
    """`client.file`"""

    @cached_property
    def copy(self) -> AsyncFileCopy:
        """Duplicate a file or folder; fails if the destination exists."""
        from .copy import AsyncFileCopy

        return AsyncFileCopy(self._requester)

    @cached_property
    def create(self) -> AsyncFileCreate:
        """Make a text file or a folder; its parent must exist, and it must not."""
        from .create import AsyncFileCreate

        return AsyncFileCreate(self._requester)

    @cached_property
    def delete(self) -> AsyncFileDelete:
        """Remove a file, or a folder with everything in it."""
        from .delete import AsyncFileDelete

        return AsyncFileDelete(self._requester)

    @cached_property
    def list(self) -> AsyncFileList:
        """List one level of a folder in the project."""
        from .list_ import AsyncFileList

        return AsyncFileList(self._requester)

    @cached_property
    def move(self) -> AsyncFileMove:
        """Give a file or folder a new path; fails if that path exists."""
        from .move import AsyncFileMove

        return AsyncFileMove(self._requester)

    @cached_property
    def read(self) -> AsyncFileRead:
        """Fetch a file's text, or an image in base64; other binaries come back empty."""
        from .read import AsyncFileRead

        return AsyncFileRead(self._requester)

    @cached_property
    def read_source(self) -> AsyncFileReadSource:
        """Fetch a cited file by its absolute path, even from outside the project."""
        from .read_source import AsyncFileReadSource

        return AsyncFileReadSource(self._requester)

    @cached_property
    def status(self) -> AsyncFileStatus:
        """List the files that git sees as changed, with line counts."""
        from .status import AsyncFileStatus

        return AsyncFileStatus(self._requester)

    @cached_property
    def upload(self) -> AsyncFileUpload:
        """Add files of up to about 3.9 MiB each to a folder; fails if one exists."""
        from .upload import AsyncFileUpload

        return AsyncFileUpload(self._requester)

    @cached_property
    def write(self) -> AsyncFileWrite:
        """Overwrite a text file that exists; only OpenCorvus 0.1 checks expected_revision."""
        from .write import AsyncFileWrite

        return AsyncFileWrite(self._requester)
