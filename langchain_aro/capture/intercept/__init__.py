"""Getting between LangChain and the body of a tool, model, retriever or graph task."""
