"""Reading an artifact however it was saved."""

from langchain_aro.artifact.envelope import Signed
from langchain_aro.artifact.seal import RunSeal

MAX_DOCUMENT_BYTES = 1 << 30
MAX_LINE_BYTES = 1 << 27


class Trailer(RunSeal, frozen=True, kw_only=True):
    """The members of an artifact beside its header and events."""

    withholdings: tuple[Signed, ...] = ()
    timestamps: tuple[str, ...] = ()
