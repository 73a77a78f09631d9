"""The folders in which docs and their indexes are kept."""

import atexit
import os
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

_INDEXES = Path("kubetriage", "indexes")


def data_folder() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share"), "kubetriage")


def fetched_folder() -> Path:
    return data_folder() / "docs"


def fetched_docs_folders() -> list[Path]:
    """What `kubetriage docs fetch` has brought."""
    return sorted(folder for folder in fetched_folder().glob("[!.]*") if folder.is_dir())


def index_folder() -> Path:
    return cache_home() / _INDEXES


def cache_home() -> Path:
    """Without a writable cache, indexes last as long as the process."""
    home = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))
    return home if _has_room_for_indexes(home) else _temporary_home()


def _has_room_for_indexes(home: Path) -> bool:
    with suppress(OSError):
        (home / _INDEXES).mkdir(mode=0o700, parents=True, exist_ok=True)  # an index may hold private docs
    return os.access(home / _INDEXES, os.W_OK)


@cache
def _temporary_home() -> Path:
    home = Path(tempfile.mkdtemp(prefix="kubetriage-"))
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    (home / _INDEXES).mkdir(parents=True)
    return home
