"""The only part that knows how LangChain runs things."""

from langchain_aro.capture.upstream.types import teach_codec

teach_codec()
