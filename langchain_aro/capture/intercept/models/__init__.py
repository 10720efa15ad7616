"""Getting between LangChain and a model's provider."""
