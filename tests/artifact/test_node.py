"""Node, whose JSON is the one that RFC 8785 describes, gets the same hashes and exact values."""

import json
import shutil
import subprocess

import pytest
from langchain_core.runnables import RunnableLambda

CHECK = """
const run = JSON.parse(require("fs").readFileSync(process.argv[1], "utf8"));
const sha256 = (text) => require("crypto").createHash("sha256").update(text).digest("hex");
const jcs = (v) =>
  Array.isArray(v) ? `[${v.map(jcs)}]`
  : v && typeof v === "object" ? `{${Object.keys(v).sort().map((k) => `${jcs(k)}:${jcs(v[k])}`)}}`
  : JSON.stringify(v);
const { version, project, run_id, created_at, events } = run;
const lines = [{ version, project, run_id, created_at }, ...events.map(({ values, ...e }) => e)];
const values = events.flatMap((event) => event.values ?? []);
console.log(JSON.stringify({
  hash: sha256(lines.map((line) => jcs(line) + "\\n").join("")),
  digests: values.map((pair) => sha256(jcs(pair))),
  integers: values[0][1].integers.map((tagged) => BigInt(tagged.$int).toString()),
}));
"""


@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
def test_node_agrees_on_numbers_and_keys_that_json_libraries_change(recorder):
    integers = [2**53 + 1, 2**70]
    given = {
        "integers": integers,
        "floats": [1.0, -0.0, 1e-7, 1e20, 0.1, 123456.789],
        "keys": {"\N{GRINNING FACE}": 1, "\ufb33": 2, "\N{LATIN SMALL LETTER E WITH ACUTE}": 3},
    }
    RunnableLambda(lambda same: same).invoke(given, {"callbacks": [recorder.callback_handler()]})
    artifact = recorder.finalize()
    assert json.loads(subprocess.check_output(["node", "-e", CHECK, artifact.path])) == {
        "hash": artifact.execution_hash,
        "digests": [digest for event in artifact.events for digest in event.get("digests", ())],
        "integers": list(map(str, integers)),
    }
