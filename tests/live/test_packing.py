import gzip
import zlib

from challenges.live.packing import Frame, Packer

FRAMES = [Frame(text.encode()) for text in ("retry\n\n", "武田 " * 5000, "ping\n\n", "武田 " * 9)]


def test_each_frame_can_be_read_as_it_arrives_whichever_came_before():
    for frames in (FRAMES, FRAMES[::-1], FRAMES[1::2] * 2):
        packer, reader = Packer(gzip=True), zlib.decompressobj(wbits=31)
        for frame in frames:
            assert reader.decompress(packer.pack(frame)) == frame.plain


def test_a_stream_that_ends_is_a_whole_gzip_file():
    packer = Packer(gzip=True)
    sent = b"".join(map(packer.pack, FRAMES)) + packer.end()
    assert gzip.decompress(sent) == b"".join(frame.plain for frame in FRAMES)
    assert len(sent) < 500
