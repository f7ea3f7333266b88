import codecs

import pytest

from challenges.rosters import RosterError
from challenges.rosters.text import as_text, decode

NAMES = (
    "Khârn",
    "Jörð",
    "Kor’sarro",
    "ÉÉÉ ÀÀ",
    "é",
    "“Bad” – €5",
    "山県昌景",
    "Ярослав",
    "😀",
    "a",
)
FILES = (
    '{{"a":"{}"}}',
    "Unit,WS\n{},4",
    "{}\nUnit,WS\nWarden,4",
    "Unit;WS;S\n" + "Warden;4;4;;;\n" * 20_000 + "{};4;4\n",
)


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *((b"", each) for each in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "cp1252")),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_BE, "utf-32-be"),
    ],
)
def test_even_the_shortest_files_are_read_exactly(mark, encoding):
    names = NAMES[:6] if encoding == "cp1252" else NAMES
    texts = [file.format(name) for file in FILES for name in names]
    assert [as_text(mark + text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize(
    ("before", "after"), [(codecs.BOM_UTF8, b""), (b"", b"\x1a"), (b"", b"\0" * 100)]
)
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_padding_of_old_programs_is_left_out(before, after, encoding):
    text = "Unit,WS\nKhârn,4\n"
    assert decode(before + text.encode(encoding) + after) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_list_cut_in_a_letter_is_refused(encoding):
    with pytest.raises(RosterError, match="truncated"):
        decode("Unit,WS\nKhârn,4\nJö".encode(encoding)[:-1])


def test_no_bytes_are_no_text():
    assert as_text(b"") == ""
