"""Record a chain, and write its signed artifact to artifacts/run.json."""

from langchain_core.language_models import FakeListChatModel
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate

from langchain_aro import ARORecorder


def make_chain(instruction="Answer in one line."):
    prompt = ChatPromptTemplate([("system", instruction), ("human", "{input}")])
    return prompt | FakeListChatModel(responses=["Hello to you too."]) | StrOutputParser()


def main():
    recorder = ARORecorder(project="demo", output_dir="artifacts")
    config = {"callbacks": [recorder.callback_handler()]}
    print("Output:", make_chain().invoke({"input": "hello"}, config=config))

    artifact = recorder.finalize()
    print(f"Sealed {len(artifact.events)} events as {artifact.status} in {artifact.path}")


if __name__ == "__main__":
    main()
