"""From the store to a file."""

from langchain_aro.artifact.files import StrPath
from langchain_aro.artifact.seal import record_of
from langchain_aro.artifact.write import write_artifact
from langchain_aro.journal.stored import sealed_lines
from langchain_aro.store import Query, Store


def export_run(store: Store, sealed: bytes, path: StrPath) -> None:
    run_id = record_of(sealed).header.run_id
    statements = store.claims(Query(run_id=run_id, kind="withholding"))
    withholdings = [claim.data for claim in reversed(statements)]
    write_artifact(path, sealed, sealed_lines(store, sealed), withholdings=withholdings)
