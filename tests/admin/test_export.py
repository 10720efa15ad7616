import io
import json
import os
import random
import zipfile
from pathlib import Path

import pytest
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import tool

from langchain_aro import AROError, ARORecorder, ConflictError, UsageError, verify_artifact
from langchain_aro.aetheris.evidence import verify_evidence_zip
from langchain_aro.artifact.verify import read_verified
from langchain_aro.store import Batch
from tests.admin.shop import arguments, aro, aro_json, guarded, record, refund, serve
from tests.support import REQUEST, die, killed, support_agent, with_body


def test_each_format_holds_the_run_that_finalize_writes(recorder):
    artifact = serve(recorder, "zelda")
    assert "completed" in aro("export", "ticket-zelda", "-o", "a.json").output
    assert Path("a.json").read_bytes() == artifact.path.read_bytes()

    aro("export", artifact.run_id[:8], "-o", "b.jsonl")
    aro("export", artifact.run_id, "-o", "c.txt", "--format", "jsonl")
    exported = recorder.export("ticket-zelda", "d.jsonl")
    assert (exported.run_id, exported.event_count) == (artifact.run_id, len(artifact.events))
    for name in "b.jsonl", "c.txt", "d.jsonl":
        assert list(map(json.loads, Path(name).read_text().splitlines()))[1:-1] == artifact.events
        assert verify_artifact(name).status == "verified"


def test_an_evidence_zip_honours_what_is_withheld(recorder):
    serve(recorder, "zelda")
    aro("export", "ticket-zelda", "-o", "e.zip", "--withhold-text", "zelda", "--by", "legal")
    assert verify_evidence_zip("e.zip").ok
    with zipfile.ZipFile("e.zip") as archive:
        assert b"zelda" not in b"".join(map(archive.read, archive.namelist()))


def test_a_dash_is_standard_output(recorder):
    artifact = serve(recorder, "zelda")
    assert aro("export", "ticket-zelda", "-o", "-").stdout_bytes == artifact.path.read_bytes()
    hidden = "--withhold-text", "zelda", "--by", "legal"
    lines = aro("export", "ticket-zelda", "-o", "-", "--format", "jsonl", *hidden).stdout_bytes
    assert verify_artifact(io.BytesIO(lines)).ok
    assert b"zelda" not in lines
    archive = aro("export", "ticket-zelda", "-o", "-", "--format", "aetheris").stdout_bytes
    assert verify_evidence_zip(archive).ok

    page = aro("report", artifact.path, "-o", "-")
    assert page.stdout.strip().endswith("</html>")
    assert ": verified" in page.stderr
    assert "seal" in json.loads(aro("log", "head", "-o", "-").stdout)
    aro("export", "--all", "-o", "-", code=2)
    aro("export", "ticket-zelda", "-o", "-", "--json", code=2)
    aro("keys", "create", "-", code=2)
    assert not Path("-").exists()
    # No passing file is noted, which an erasure would then report as moved.
    places = [copy.place for copy in recorder.erase({"customer": "zelda"}, by="legal").unreached]
    assert not any(Path(place).is_absolute() for place in places)


def test_many_runs_by_label():
    recorder = ARORecorder("shop", redact="customer")
    own = [record(recorder, customer="zelda").run_id for _ in range(3)]
    record(recorder, customer="boris")
    written = aro_json("export", "--label", "customer=zelda", "-o", "hers", "--format", "jsonl")
    assert [each["run_id"] for each in written] == own
    assert {path.name for path in Path("hers").iterdir()} == {f"{run}.jsonl" for run in own}
    aro("export", "--all", "-o", "all")
    assert aro_json("log", "verify", "all")["runs"] == 4


def test_a_crashed_run_is_sealed_and_a_live_one_does_not_stop_the_others(recorder):
    crash = with_body(refund, lambda order_id, name: die())
    killed(lambda: serve(recorder, "zelda", guarded(recorder, crash)))

    def export_all(order_id, name):
        result = aro("export", "--all", "-o", "all", "--json", code=1)
        assert "still running" in result.stderr
        return result.stdout

    pay = with_body(refund, export_all)
    (written,) = json.loads(
        pay.invoke(arguments("boris"), {"callbacks": [recorder.callback_handler()]})
    )
    report = verify_artifact(written["path"])
    assert (report.status, report.run_status, len(report.conduct.open)) == (
        "verified",
        "crashed",
        1,
    )


@pytest.mark.parametrize(
    ("part", "gone", "kept"),
    [
        ("tool.output", ["paid to the account"], ["I am zelda", "Dear zelda", "All done"]),
        ("tool.input", ["order-zelda", "Dear zelda"], ["I am zelda", "All done", "paid to the"]),
        ("model.output", ["All done", "Dear zelda"], ["I am zelda", "paid to the account"]),
        ("input", ["I am zelda", "paid to the account"], ["ticket-zelda"]),
        ("run_key", ["ticket-zelda"], ["I am zelda", "paid to the account"]),
        ("all", ["zelda"], []),
    ],
)
def test_what_is_withheld_is_nowhere_in_the_file(recorder, part, gone, kept):
    artifact = serve(recorder, "zelda")
    whole = artifact.path.read_text()
    exported = recorder.export(
        artifact.run_id, "part.json", withhold=part, by="legal", reason="scope"
    )

    text, report = exported.path.read_text(), verify_artifact(exported.path)
    assert all(words in whole for words in gone)
    assert [words for words in gone + kept if words in text] == kept
    assert (report.status, report.withheld) == ("verified", exported.withheld)
    assert [(w.action, w.by, w.reason) for w in report.withholdings] == [
        ("withheld", "legal", "scope")
    ]
    assert recorder.export(artifact.run_id, "whole.json").path.read_text() == whole


def test_an_argument_that_is_a_number_goes_from_the_message_that_asked_for_it(recorder):
    @tool
    def charge(card: int) -> str:
        """Charge a card."""
        return "charged"

    agent = support_agent(charge, script=[[("charge", {"card": 4242424242})], "Done."])
    artifact = record(recorder, agent, REQUEST)
    text = recorder.export(
        artifact.run_id, "a.json", withhold="tool.input", by="legal"
    ).path.read_text()
    assert "4242424242" not in text
    assert "charged" in text


def test_a_text_is_withheld_wherever_it_is(recorder):
    chance = random.Random(5)

    def nested(leaf, depth):
        if not depth:
            return leaf
        inner = nested(leaf, depth - 1)
        return chance.choice([[inner], [1, 2, 3, inner], (inner,), {"k": inner}, {7: inner}])

    for number in range(60):
        secret = chance.choice(
            ['Zo\N{LATIN SMALL LETTER E WITH DIAERESIS} "Z"', "a\nb\\c", "4242424242"]
        )
        leaves = [secret, secret.upper(), "x" * 600 + secret, {secret: 1}, ValueError(secret)]
        leaf = chance.choice(leaves + [int(secret)] * 3 if secret.isdigit() else leaves)
        artifact = record(recorder, RunnableLambda(lambda _: "fine"), nested(leaf, number % 4))
        recorder.export(artifact.run_id, "part.json", withhold_text=secret, by="legal")
        report, events = read_verified("part.json")
        values = json.dumps([event.get("values") for event in events], ensure_ascii=False)
        assert report.ok
        assert json.dumps(secret, ensure_ascii=False)[1:-1].lower() not in values.lower()
        assert "fine" in values


@pytest.mark.parametrize("held", [b"card 4242424242424242424", 4242424242424242424, "\ud800 4242"])
def test_text_is_withheld_from_values_that_are_stored_in_another_form(recorder, held):
    artifact = record(recorder, RunnableLambda(lambda _: "fine"), {"card": held})
    recorder.export(artifact.run_id, "part.json", withhold_text="4242", by="legal")
    assert read_verified("part.json")[0].withheld == 1


@pytest.mark.parametrize(
    ("given", "cause", "code"),
    [
        ([], "one of RUN", 2),
        (["ticket-zelda", "--all"], "one of RUN", 2),
        (["nothing"], "no run", 1),
        (["--label", "customer=nobody"], "No run matches", 1),
        (["ticket-zelda", "--withhold", "input"], "--by", 1),
        (["ticket-zelda", "--withhold", "inputs", "--by", "legal"], "Cannot withhold", 1),
        (["ticket-zelda", "--withhold-text", " ", "--by", "legal"], "empty", 1),
        (["ticket-zelda", "--withhold-text", "refund", "--by", "legal"], "name of a step", 1),
        (["ticket-zelda", "--withhold-text", "zelda", "--by", "for Zelda"], "Leave 'zelda'", 1),
    ],
)
def test_a_bad_request_writes_nothing(recorder, given, cause, code):
    serve(recorder, "zelda")
    assert cause in aro("export", *given, "-o", "out", code=code).output
    assert not Path("out").exists()


def test_a_name_may_be_as_long_as_the_file_system_allows(recorder):
    name = "a" * (os.pathconf(".", "PC_NAME_MAX") - 5) + ".json"
    assert verify_artifact(recorder.export(record(recorder).run_id, name).path).ok


def test_the_limit_of_json_lines_is_for_each_event(recorder, monkeypatch):
    artifact = record(recorder, given="x" * 400)
    monkeypatch.setattr("langchain_aro.artifact.encoding.write.MAX_LINE_BYTES", 800)
    assert verify_artifact(recorder.export(artifact.run_id, "a.jsonl").path).ok
    monkeypatch.setattr("langchain_aro.artifact.encoding.write.MAX_LINE_BYTES", 400)
    with pytest.raises(AROError, match="Event 1 is too long"):
        recorder.export(artifact.run_id, "b.jsonl")
    assert not list(Path().glob(".aro.*")) + list(Path().glob("b.*"))


def test_other_refusals(recorder):
    artifact = record(recorder)
    Path("file").touch()
    assert "Cannot write" in aro("export", artifact.run_id, "-o", "file/a.json", code=1).output
    with pytest.raises(UsageError, match="no run"):
        recorder.export("nothing", "a.json")
    recorder.store.commit(Batch(delete_events=[artifact.run_id]))
    with pytest.raises(ConflictError, match="only the seal"):
        recorder.export(artifact.run_id, "a.json")
