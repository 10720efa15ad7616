"""The only part that knows how LangChain runs things."""

from langchain_aro.capture.upstream.versions import unsupported

try:  # These come first, so that a private name which has gone is met here.
    from langchain_aro.capture.upstream import bodies, checkpoints, tasks, types  # noqa: F401
except (ImportError, AttributeError) as error:
    raise unsupported(f"they lack a name that it needs ({error})") from error

types.teach_codec()
