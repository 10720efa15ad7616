"""Crash-proof, idempotent and auditable LangChain and LangGraph agents."""
