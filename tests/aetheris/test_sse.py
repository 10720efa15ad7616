import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from langchain_aro.aetheris.sse import event_stream, restore_answer

AWKWARD = [
    "",
    " ",
    "[DONE]",
    "two\nlines\r\n",
    " padded\u3000",
    'aro+json:"x"',
    "lone \ud800",
    "a " * 9000 + "a",
    "x" + " " * 70_000 + "y",
    "x" * 8194 + "[DONE]",
    "\n" + "\\" * 20_000,
]


def as_the_runtime_reads(body):
    """The rules of the runtime's parser. `test_runtime.py` holds the real one to the same."""
    tokens = []
    for line in body.split(b"\n"):
        assert len(line) <= 65_535
        if line.startswith(b"data:"):
            token = line[5:].decode().strip()
            if token == "[DONE]":
                return "".join(tokens)
            tokens.append(token)
    raise AssertionError("the stream has no end")


def as_standard_sse(body):
    lines = re.split(r"\r\n|\r|\n", body.decode())
    return "".join(line.removeprefix("data: ") for line in lines).removesuffix("[DONE]")


@pytest.mark.parametrize(
    "answer",
    ["Hello world", "订单 已 发货\t🎉", "words with  spaces " * 9000 + "end", "🎉" * 40_000],
    ids=lambda answer: str(len(answer)),
)
def test_a_line_of_text_arrives_as_it_is(answer):
    assert as_the_runtime_reads(event_stream(answer)) == answer


@pytest.mark.parametrize("answer", AWKWARD, ids=range(len(AWKWARD)))
def test_what_the_parser_would_damage_arrives_quoted(answer):
    read = as_the_runtime_reads(event_stream(answer))
    assert read.startswith('aro+json:"')
    assert restore_answer(read) == answer


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.lists(
        st.tuples(
            st.sampled_from([" ", "\n", "\x85", "\u2028", "[DONE]", "a", "a b", "\\", '"'])
            | st.text(),
            st.sampled_from([1, 1, 2, 4096, 8191]),
        ),
        max_size=4,
    )
)
def test_no_answer_is_changed(parts):
    answer = "".join(text * times for text, times in parts)
    body = event_stream(answer)
    assert restore_answer(as_the_runtime_reads(body)) == answer
    assert restore_answer(as_standard_sse(body)) == answer
