"""From LangChain's callbacks to events, for any run, wrapped or not."""
