"""What keeps other sites, and text that an agent recorded, from acting in a person's name."""

import secrets
from urllib.parse import SplitResult, urlsplit

from starlette.datastructures import FormData
from starlette.requests import Request

from langchain_aro_console.addresses import is_loopback
from langchain_aro_console.problems import TO_THE_INBOX, Problem

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def is_our_host(header: str, url: SplitResult) -> bool:
    """Another site can point its own name at this address. A tunnel can change the port."""
    try:
        host = urlsplit(f"//{header}")
    except ValueError:
        return False
    if host.netloc != header or "@" in header:
        return False
    return (
        is_loopback(host.hostname) if is_loopback(url.hostname) else host.hostname == url.hostname
    )


def form_token(request: Request, name: str) -> str:
    """What each form must send back. It is for one person, in one browser."""
    if request.session.get("csrf_for") != name:
        request.session.update(csrf=secrets.token_urlsafe(24), csrf_for=name)
    return str(request.session["csrf"])


def check_form(request: Request, form: FormData, name: str, url: SplitResult) -> None:
    ours = (f"{url.scheme}://{request.headers['host']}", f"{url.scheme}://{url.netloc}", None)
    if (
        request.headers.get("origin") not in ours
        or request.headers.get("sec-fetch-site", "same-origin") != "same-origin"
        or not secrets.compare_digest(
            str(form.get("csrf")).encode(errors="replace"), form_token(request, name).encode()
        )
    ):
        advice = "The form was out of date, or came from another site. Open the page again."
        raise Problem(403, "Nothing was changed", advice, TO_THE_INBOX)
