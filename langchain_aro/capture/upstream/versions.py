"""The error for a LangChain or LangGraph that this release cannot work with."""

from importlib.metadata import version

from langchain_aro.errors import UsageError


def unsupported(reason: str) -> UsageError:
    installed = " and ".join(f"{name} {version(name)}" for name in ("langchain-core", "langgraph"))
    return UsageError(
        f"This release of langchain-aro cannot protect runs with {installed}, as {reason}. Nothing"
        " was run. Upgrade langchain-aro, or go back to the versions that you used before."
    )
