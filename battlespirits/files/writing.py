"""Writes a file all or nothing."""

import os
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, data: bytes, *, replace: bool) -> None:
    """Write all of `data` or none. Raises OSError: FileExistsError if there is a file and not `replace`."""
    scratch = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with scratch.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if not replace:
            try:
                os.link(scratch, path)  # unlike a rename, it fails where the name is taken
                return
            except FileExistsError:
                raise
            except OSError:  # a file system without links: claim the name, then fill it
                path.touch(exist_ok=False)
        scratch.replace(path)
    finally:
        with suppress(OSError):
            scratch.unlink()
