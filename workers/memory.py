"""Makes glibc give freed memory back, as other C libraries do by themselves.

It keeps a heap for each thread, so a worker would come to hold a model's worth for every thread.
"""

import ctypes
import platform

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3
KEPT_BYTES = 2 * 1024 * 1024

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def limit_kept_memory() -> None:
    """Left alone, these thresholds rise to the largest block ever freed, such as weights."""
    if _GLIBC:
        _GLIBC.mallopt(M_TRIM_THRESHOLD, KEPT_BYTES)
        _GLIBC.mallopt(M_MMAP_THRESHOLD, KEPT_BYTES)


def release_freed_memory() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)
