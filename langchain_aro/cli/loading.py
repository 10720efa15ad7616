"""Importing what a command line names."""

import os
import sys
from pkgutil import resolve_name
from typing import Any

from langchain_aro.errors import UsageError


def load(name: str) -> Any:
    module, _, attribute = name.partition(":")
    if not (module and attribute) or module.endswith(".py"):
        raise UsageError(f"Name the agent as module:attribute, such as app:agent, not {name!r}.")
    sys.path.insert(0, os.getcwd())
    try:
        return resolve_name(name)
    except Exception as error:
        raise UsageError(f"Cannot load {name}: {type(error).__name__}: {error}") from error
