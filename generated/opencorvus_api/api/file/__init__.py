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
        """POST /file/item/copy"""
        from .copy import FileCopy

        return FileCopy(self._requester)

    @cached_property
    def create(self) -> FileCreate:
        """POST /file/item"""
        from .create import FileCreate

        return FileCreate(self._requester)

    @cached_property
    def delete(self) -> FileDelete:
        """DELETE /file/item"""
        from .delete import FileDelete

        return FileDelete(self._requester)

    @cached_property
    def list(self) -> FileList:
        """GET /file"""
        from .list_ import FileList

        return FileList(self._requester)

    @cached_property
    def move(self) -> FileMove:
        """PATCH /file/item"""
        from .move import FileMove

        return FileMove(self._requester)

    @cached_property
    def read(self) -> FileRead:
        """GET /file/content"""
        from .read import FileRead

        return FileRead(self._requester)

    @cached_property
    def read_source(self) -> FileReadSource:
        """GET /file/source-content"""
        from .read_source import FileReadSource

        return FileReadSource(self._requester)

    @cached_property
    def status(self) -> FileStatus:
        """GET /file/status"""
        from .status import FileStatus

        return FileStatus(self._requester)

    @cached_property
    def upload(self) -> FileUpload:
        """POST /file/upload"""
        from .upload import FileUpload

        return FileUpload(self._requester)

    @cached_property
    def write(self) -> FileWrite:
        """PATCH /file/content"""
        from .write import FileWrite

        return FileWrite(self._requester)


class AsyncFileNamespace(AsyncBound):
    """`client.file`"""

    @cached_property
    def copy(self) -> AsyncFileCopy:
        """POST /file/item/copy"""
        from .copy import AsyncFileCopy

        return AsyncFileCopy(self._requester)

    @cached_property
    def create(self) -> AsyncFileCreate:
        """POST /file/item"""
        from .create import AsyncFileCreate

        return AsyncFileCreate(self._requester)

    @cached_property
    def delete(self) -> AsyncFileDelete:
        """DELETE /file/item"""
        from .delete import AsyncFileDelete

        return AsyncFileDelete(self._requester)

    @cached_property
    def list(self) -> AsyncFileList:
        """GET /file"""
        from .list_ import AsyncFileList

        return AsyncFileList(self._requester)

    @cached_property
    def move(self) -> AsyncFileMove:
        """PATCH /file/item"""
        from .move import AsyncFileMove

        return AsyncFileMove(self._requester)

    @cached_property
    def read(self) -> AsyncFileRead:
        """GET /file/content"""
        from .read import AsyncFileRead

        return AsyncFileRead(self._requester)

    @cached_property
    def read_source(self) -> AsyncFileReadSource:
        """GET /file/source-content"""
        from .read_source import AsyncFileReadSource

        return AsyncFileReadSource(self._requester)

    @cached_property
    def status(self) -> AsyncFileStatus:
        """GET /file/status"""
        from .status import AsyncFileStatus

        return AsyncFileStatus(self._requester)

    @cached_property
    def upload(self) -> AsyncFileUpload:
        """POST /file/upload"""
        from .upload import AsyncFileUpload

        return AsyncFileUpload(self._requester)

    @cached_property
    def write(self) -> AsyncFileWrite:
        """PATCH /file/content"""
        from .write import AsyncFileWrite

        return AsyncFileWrite(self._requester)
