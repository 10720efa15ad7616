"""Which addresses are safe to use without encryption."""

from ipaddress import ip_address
from urllib.parse import SplitResult, urlsplit

from langchain_aro import UsageError


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def checked_url(url: str, what: str) -> SplitResult:
    """Sessions and tokens travel to it, so it is HTTPS or on this machine."""
    try:
        parts = urlsplit(url.rstrip("/"))
        is_safe = parts.scheme == "https" or (
            parts.scheme == "http" and is_loopback(parts.hostname)
        )
        if is_safe and parts.hostname and parts.port != 0:
            return parts
    except ValueError:
        pass
    raise UsageError(f"{what} is an https:// address, or http:// on this machine, not {url!r}.")
