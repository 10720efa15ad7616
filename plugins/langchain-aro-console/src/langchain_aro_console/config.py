"""The file that `aro console --config` reads."""

import os
import tomllib
from pathlib import Path

import msgspec

from langchain_aro import UsageError
from langchain_aro_console.openid import OpenID


class _Provider(msgspec.Struct, forbid_unknown_fields=True):
    issuer: str
    client_id: str
    name_claim: str = "email"
    groups_claim: str = "groups"
    scope: str = "openid email profile"


class _Config(msgspec.Struct, forbid_unknown_fields=True):
    url: str
    openid: _Provider
    roles: dict[str, dict[str, list[str]]]


def read_config(path: Path) -> tuple[str, OpenID]:
    """The console's address, and how people sign in."""
    try:
        config = msgspec.convert(tomllib.loads(path.read_text("utf-8-sig")), _Config)
    except (OSError, ValueError, RecursionError) as error:
        raise UsageError(f"Cannot use {path}: {error}.") from None
    return config.url, OpenID(
        **msgspec.structs.asdict(config.openid),
        client_secret=os.environ.get("ARO_CONSOLE_CLIENT_SECRET"),
        roles=config.roles,
    )
