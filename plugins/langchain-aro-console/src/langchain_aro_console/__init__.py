"""A web console for the people who approve, settle and audit runs."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from langchain_aro_console.app import create_app
    from langchain_aro_console.link import SecretLink
    from langchain_aro_console.openid import OpenID
    from langchain_aro_console.people import Person
else:
    # Every worker loads its plugins, and should not wait for a web framework.
    _HOMES = {"create_app": "app", "SecretLink": "link", "OpenID": "openid", "Person": "people"}

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


__all__ = ["OpenID", "Person", "SecretLink", "create_app"]
