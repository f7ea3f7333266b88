"""Getting from an upload to its text, by content alone: people rename these files."""

import io
import zipfile
import zlib

from challenges.rosters.errors import MAX_BYTES, MAX_UNPACKED_BYTES, RosterError
from challenges.rosters.text import decode

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_WORKBOOK = (
    "This is a spreadsheet workbook or an office document. Save the sheet as CSV "
    "(File, Save As, CSV), or copy its rows and paste them."
)
_WORKBOOK_PARTS = frozenset({"[Content_Types].xml", "xl/workbook.xml", "content.xml"})
_EXPORT = "Export the list as .rosz, .ros or JSON."
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": _WORKBOOK,
    b"%PDF": f"This is a PDF. {_EXPORT}",
    b"\x89PNG": f"This is a picture. {_EXPORT}",
    b"\xff\xd8\xff": f"This is a picture. {_EXPORT}",
    b"\x1f\x8b": "This is a gzip archive. Unpack it and choose the list inside.",
}
_LIST_ENDINGS = (".ros", ".rosz", ".json", ".csv")


def unpack(data: bytes) -> str:
    """The text of the one list in an upload, zipped or not."""
    if len(data) > MAX_BYTES:
        raise RosterError(f"The file is too large: the size limit is {_megabytes(MAX_BYTES)}.")
    for _ in range(2):  # a .rosz, perhaps zipped again to send it
        if data.startswith(_ZIP):
            data = _unzip(data)
    if data.startswith(_ZIP):
        raise RosterError("This is a zip of zips. Unpack it and choose the list inside.")
    for signature, message in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise RosterError(message)
    text = decode(data)
    if text.startswith("```"):  # pasted from a chat message
        text = text.partition("\n")[2].rstrip().removesuffix("```")
    if not text.strip():
        raise RosterError("The file is empty.")
    return text


def _unzip(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            member = _only_list(archive.infolist())
            with archive.open(member) as packed:
                # zipfile stops at the stated size; the cap holds even if that is a lie.
                return packed.read(MAX_UNPACKED_BYTES)
    except RosterError:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        ValueError,
        RuntimeError,
        OverflowError,
    ) as error:
        raise RosterError(
            "The zip file is truncated or damaged. Export or download it again."
        ) from error


def _only_list(members: list[zipfile.ZipInfo]) -> zipfile.ZipInfo:
    if any(m.filename in _WORKBOOK_PARTS or m.filename.endswith(".iwa") for m in members):
        raise RosterError(_WORKBOOK)
    files = [m for m in members if not m.filename.endswith(("/", ".DS_Store"))]
    files = [m for m in files if not m.filename.startswith("__MACOSX/")]
    lists = [m for m in files if m.filename.lower().endswith(_LIST_ENDINGS)] or files
    if not lists:
        raise RosterError("The zip file is empty.")
    if len(lists) > 1:
        raise RosterError(f"The zip file holds {len(lists)} files. Unpack it and choose one list.")
    member = lists[0]
    if member.flag_bits & 1:
        raise RosterError("The zip file needs a password. Unpack it and choose the list inside.")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise RosterError(
            "The zip file uses an unusual compression. Unpack it and choose the list."
        )
    if member.file_size > MAX_UNPACKED_BYTES:
        limit = _megabytes(MAX_UNPACKED_BYTES)
        raise RosterError(
            f"The file is too large once unpacked: the unpacked size limit is {limit}."
        )
    return member


def _megabytes(size: int) -> str:
    return f"{size // 1_000_000} MB"
