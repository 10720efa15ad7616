"""Recorded text, made safe to show: it cannot move a cursor or reverse what stands beside it."""

import re

# C0 and C1 controls, line separators, bidirectional controls and lone surrogates.
_UNSAFE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)


def safe(text: object) -> str:
    """`text` on one line, with each control character spelled out as its escape."""
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), str(text))
