"""Each reliance on behaviour that LangChain or LangGraph does not document."""
