"""Large values: documents that are joined into a prompt, and one very large tool result."""

import random
import tracemalloc
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from pydoc_data.topics import topics
from typing import Any

from langchain_core.documents import Document
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import Runnable, RunnablePassthrough
from langchain_core.tools import tool

from benchmarks import agents, recording
from benchmarks.harness import Bench, Limit, Result, check
from langchain_aro import ARORecorder, verify_artifact

DOCUMENTS, DOCUMENT_SIZE = 40, 5000
_MB = 1_000_000


@cache
def _manual() -> str:
    """Real prose that every Python has: its language reference."""
    return "\n".join(topics.values())


class Manual(BaseRetriever):
    def _get_relevant_documents(self, query: str, **_: Any) -> list[Document]:
        starts = random.sample(range(len(_manual()) - DOCUMENT_SIZE), DOCUMENTS)
        return [
            Document(_manual()[start : start + DOCUMENT_SIZE], metadata={"start": start})
            for start in starts
        ]


def rag_chain() -> Runnable:
    def joined(documents: list[Document]) -> str:
        return "\n\n".join(document.page_content for document in documents)

    prompt = ChatPromptTemplate(
        [("system", "Answer from this:\n{context}"), ("user", "{question}")]
    )
    gather = {"context": Manual() | joined, "question": RunnablePassthrough()}
    return gather | prompt | agents.Scripted() | StrOutputParser()


def rag(bench: Bench) -> Iterator[Result]:
    recorder, job = ARORecorder("bench"), recording.Job(rag_chain(), "What is a frame?", 18, 3)
    name = f"RAG chain over {DOCUMENTS} documents of 5 KB"
    yield from recording.rows(bench, recorder, name, job, rounds=31, target=2)
    size = (recorder.output_dir / "run.json").stat().st_size
    yield Limit("Its artifact", size, "B", "the documents", DOCUMENTS * DOCUMENT_SIZE, most=1.4)


def large_result(size: int) -> Iterator[Result]:
    text = _manual().encode("ascii", "ignore").decode()

    @tool
    def fetch(page: int) -> str:
        """Fetch every order."""
        return (text * (size // len(text) + 1))[:size]

    recorder = ARORecorder("bench", store=(path := Path("large.db")))
    agent = recorder.wrap(agents.agent(1, fetch), "agent")
    tracemalloc.start()
    agents.check_answered(agent.invoke(agents.REQUEST, agents.new_run()), 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    check(verify_artifact(recorder.finalize().path).ok, "the artifact verifies")
    recorder.store.close()
    work = f"`wrap()`, a tool result of {size // _MB} MB"
    yield Limit(f"{work}: the store", path.stat().st_size, "B", "the result", size, most=1.2)
    yield Limit(f"{work}: Python's peak memory", peak, "B", "the result", size, most=5)


def run(bench: Bench) -> Iterator[Result]:
    yield from rag(bench)
    yield from large_result(bench.size(50, 2) * _MB)
