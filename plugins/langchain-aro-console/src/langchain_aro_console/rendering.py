"""Templates and the files that they load. All that a template prints is escaped."""

from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from langchain_aro import RunPage
from langchain_aro_console import editing, words
from langchain_aro_console.problems import Problem, not_found

_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


@cache
def _assets() -> dict[str, bytes]:
    found = {file.name: file.read_bytes() for file in (files(__package__) / "static").iterdir()}
    return found | {"report.css": f".report {{\n{RunPage.css()}\n}}".encode()}


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=RunPage.visible,
    )
    environment.filters |= words.FILTERS
    edition = sha256(b"".join(_assets().values())).hexdigest()[:12]
    environment.globals |= {"words": words, "editing": editing, "edition": edition}
    return environment


def base_of(request: Request) -> str:
    """The path under which the console is mounted."""
    return str(request.scope.get("root_path", "")).rstrip("/")


def render(request: Request, template: str, status: int, context: Mapping[str, Any]) -> Response:
    html = _environment().get_template(template).render(context, base=base_of(request))
    return HTMLResponse(html, status)


def problem_page(request: Request, problem: Problem) -> Response:
    """It reads nothing from the store, and shows nothing to someone who is not signed in."""
    return render(request, "problem.html", problem.status, {"problem": problem})


async def asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _assets():
        raise not_found("page")
    headers = {"Cache-Control": "max-age=31536000, immutable"}  # its address has its digest
    return Response(_assets()[name], headers=headers, media_type=_TYPES[name.rpartition(".")[2]])
