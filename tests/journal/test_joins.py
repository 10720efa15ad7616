"""A prompt that quotes documents refers to them."""

import json
import random

import pytest
from langchain_core.documents import Document
from langchain_core.runnables import RunnableLambda

from langchain_aro import verify_artifact
from langchain_aro.journal.interner import Interner
from langchain_aro.values.decode import restore
from langchain_aro.values.redact import Redactor, scrub
from langchain_aro.values.table import ValueTable
from tests.support import Scripted

KEY = "sk-" + "Zq7dummy0" * 3


def prose(rng, size=2000):
    return "".join(rng.choices(["a ", "the ", "naïve ", "order\n", '"', "😀"], k=size // 3))


def table_of(interner):
    return ValueTable([{"values": [["", json.loads(data)] for data in interner.fresh]}])


@pytest.mark.parametrize("seed", range(20))
def test_any_text_made_of_earlier_ones_reads_as_it_was_masked(seed):
    rng, interner = random.Random(seed), Interner(Redactor())
    texts, nodes = ["x" * 600, "x" * 700, f"{prose(rng)} {KEY}", "y" * 600 + " password="], []
    for _ in range(25):
        parts = [*rng.sample(texts, 2), prose(rng, rng.choice([0, 9, 900]))]
        rng.shuffle(parts)
        texts.append("".join(parts)[rng.choice([0, 0, 5]) :][:20_000])
    nodes = list(map(interner.reference, texts))
    table = table_of(interner)
    assert any(b"$join" in data for data in interner.fresh)
    for node, text in zip(nodes, texts, strict=True):
        assert table.readable(node) == restore(node, table, lossy=True) == scrub(text)
        assert scrub(text) is not text or restore(node, table) == text


@pytest.mark.parametrize("cut", [10, 300, 700, 1190])
def test_a_long_secret_that_lies_across_two_documents_is_masked(cut):
    rng, interner, token = random.Random(cut), Interner(Redactor()), f"eyJ{'Zq7' * 400}.Zq7.Zq7"
    documents = [f"{prose(rng)} {token[:cut]}", f"{token[cut:]} {prose(rng)}"]
    *_, node = map(interner.reference, [*documents, "".join(documents)])
    assert "Zq7" not in table_of(interner).readable(node)


def test_a_text_that_grows_at_every_turn_stays_readable():
    rng, interner, text = random.Random(0), Interner(Redactor()), ""
    for _ in range(600):
        node = interner.reference(text := text + prose(rng, 30))
    assert restore(node, table_of(interner)) == text


def test_joins_that_unfold_without_end_are_not_shown():
    doubled = [{"$join": [{"$ref": n}, {"$ref": n}]} for n in range(40)]
    table = ValueTable([{"values": [["", node] for node in ["x" * 100_000, *doubled]]}])
    assert table.readable({"$ref": 40}) == "<a value that cannot be shown>"


def rag(recorder, order=list):
    rng = random.Random(0)
    documents = [Document(f"<{n}{prose(rng, 5000)}{n}>") for n in range(40)]
    chain = (
        RunnableLambda(lambda _: documents)
        | (lambda found: "".join(each.page_content for each in order(found)))
        | (lambda context: f"Answer from this: {context}")
        | Scripted(script=["Yes."])
    )
    chain.invoke("Why?", {"callbacks": [recorder.callback_handler()]})
    size = sum(
        len(json.dumps(each.page_content, ensure_ascii=False).encode()) for each in documents
    )
    return recorder.finalize(), size


@pytest.mark.parametrize(
    "order", [list, reversed, lambda found: random.Random(1).sample(found, 10)]
)
def test_a_rag_chain_stores_its_documents_once(recorder, order):
    artifact, size = rag(recorder, order)
    assert artifact.path.stat().st_size < 1.15 * size
    assert verify_artifact(artifact.path).ok


@pytest.mark.parametrize("text", ["<7", "7><8"])
def test_a_withheld_text_cannot_be_put_together_from_parts(recorder, text):
    artifact, _ = rag(recorder)
    recorder.export(artifact.run_id, "part.json", withhold_text=text, by="legal")
    with open("part.json") as file:
        table = ValueTable(json.load(file)["events"])
    assert not any(text in str(table.readable(node)) for node in table.nodes)
    assert verify_artifact("part.json").ok
