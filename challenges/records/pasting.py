"""A report as text for a chat or a forum, in which players' words cannot become markup."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from challenges.records.reports import Report

_NO_MENTION = {"@": "@\N{ZERO WIDTH SPACE}"}
# BBCode has no escape that every forum knows, so brackets give way to their look-alikes.
_NO_TAGS = str.maketrans({"[": "［", "]": "］", "<": "‹", ">": "›"} | _NO_MENTION)
_LOOK_ALIKES = str.maketrans("*_~`|#\\", "∗＿∼ˋ｜＃＼")
_MARKDOWN = re.compile(r"[\\`*_~|#\[\]<>&]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


@dataclass(frozen=True)
class Style:
    label: str
    quote: Callable[[str], str]
    bold: str


def _markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", text).translate(str.maketrans(_NO_MENTION))


STYLES = {
    "plain": Style("Plain text", lambda text: text.translate(_NO_TAGS | _LOOK_ALIKES), "{}"),
    "markdown": Style("Markdown", _markdown, "**{}**"),
    "bbcode": Style("BBCode", lambda text: text.translate(_NO_TAGS), "[b]{}[/b]"),
}


def as_text(report: Report, style: Style) -> str:
    def plain(text: str) -> str:
        return style.quote(" ".join(text.split()))

    def bold(text: str) -> str:
        return style.bold.format(plain(text))

    blocks = [bold(report.title), plain(report.dateline)]
    for chapter in report.chapters:
        if chapter.title:
            blocks.append(bold(chapter.title))
        blocks += [(bold if p.fatal else plain)(p.text) for p in chapter.paragraphs]
    return "\n\n".join(blocks) + "\n"
