"""Getting between LangChain and a tool's body."""
