"""Compressing a stream without keeping a compressor, which is 256 kB, for each phone.

Deflate blocks that refer to nothing before them can follow one another in any order. So an event
is compressed once, and each stream is those blocks between gzip's header and its checksum.
"""

import struct
import zlib
from dataclasses import dataclass
from functools import cached_property

_HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"
_LAST_BLOCK = b"\x03\0"


@dataclass(frozen=True)
class Frame:
    """Some of a stream's text, which any number of streams may send."""

    plain: bytes

    @cached_property
    def deflated(self) -> bytes:
        compressor = zlib.compressobj(wbits=-zlib.MAX_WBITS)
        return compressor.compress(self.plain) + compressor.flush(zlib.Z_FULL_FLUSH)


class Packer:
    """Turns frames into one stream's bytes."""

    def __init__(self, *, gzip: bool) -> None:
        self.gzip = gzip
        self._size = self._checksum = 0

    def pack(self, frame: Frame) -> bytes:
        if not self.gzip:
            return frame.plain
        start = b"" if self._size else _HEADER
        self._size += len(frame.plain)
        self._checksum = zlib.crc32(frame.plain, self._checksum)
        return start + frame.deflated

    def end(self) -> bytes:
        trailer = struct.pack("<II", self._checksum, self._size % 2**32)
        return _LAST_BLOCK + trailer if self.gzip else b""
