"""Memory that Python owns and a kernel uses."""

import contextlib
import ctypes
import mmap
import sys
import weakref

from solvecade.core.errors import InputError
from solvecade.core.limit import IN_A_BROWSER

_HUGE_PAGE = 2 << 20


class Block:
    """Zeroed memory at a fixed `address`. A page is provided when it is first touched."""

    def __init__(self, size: int) -> None:
        try:
            self.address = self._allocate(size) if IN_A_BROWSER else self._map(size)
        except (OSError, OverflowError, MemoryError) as error:
            raise InputError(f"this machine can't spare {size >> 20} MB of memory") from error

    def _map(self, size: int) -> int:
        # Huge pages spare a search most of its address look-ups, but only where they are aligned.
        padding = _HUGE_PAGE if size >= _HUGE_PAGE // 4 else 1
        if sys.platform == "win32":
            self._memory = mmap.mmap(-1, size + padding)
        else:
            self._memory = mmap.mmap(-1, size + 2 * padding, flags=mmap.MAP_PRIVATE)
        if sys.platform == "linux":
            with contextlib.suppress(OSError):
                self._memory.madvise(mmap.MADV_HUGEPAGE)
        start = ctypes.addressof(ctypes.c_char.from_buffer(self._memory))
        return start + -start % padding

    def _allocate(self, size: int) -> int:
        """In a browser, `mmap` writes to every page. This clears only those that need it."""
        allocate, free = ctypes.pythonapi.PyMem_RawMalloc, ctypes.pythonapi.PyMem_RawFree
        allocate.restype, free.restype = ctypes.c_void_p, None
        if not (address := allocate(size)):
            raise MemoryError
        weakref.finalize(self, free, ctypes.c_void_p(address))
        memory = memoryview((ctypes.c_char * size).from_address(address)).cast("B")
        zeros = bytes(1 << 16)
        for start in range(0, size, len(zeros)):
            if not zeros.startswith(part := memory[start : start + len(zeros)]):
                part[:] = zeros[: len(part)]
        return int(address)

    @classmethod
    def holding(cls, content: bytes) -> "Block":
        block = cls(len(content))
        ctypes.memmove(block.address, content, len(content))
        return block
