"""Names that are also stored data. Changing one would lose what users' runs have kept."""

from langchain_aro.aetheris import errors as aetheris_errors
from langchain_aro.aetheris.remote.call import _Unanswered
from langchain_aro.capture.durable.interrupts import Interrupts
from langchain_aro.capture.durable.resume_data import FirstRequest, Outcome, Settings
from langchain_aro.capture.guard.agent_middleware import ApprovalPause, InDoubtPause
from langchain_aro.capture.hosting.runs import Ticket
from langchain_aro.errors import InDoubtError
from langchain_aro.journal.journal import RunLostError
from langchain_aro.ledger.approvals import Rejected
from langchain_aro.values.redact import RedactionError
from langchain_aro.values.types import name_of


def test_private_records_keep_their_ids():
    names = [kind.stored_as for kind in (FirstRequest, Settings, Outcome, Interrupts, Ticket)]
    assert names == ["opening", "settings", "outcome", "dialogue", "ticket"]


def test_our_exceptions_keep_their_names():
    ours = Rejected, RunLostError, RedactionError, InDoubtPause, ApprovalPause, InDoubtError
    names = [name_of(cls) for cls in (*ours, aetheris_errors.JobFailedError)]
    assert [name.removeprefix("langchain_aro.") for name in names] == [
        "ledger.approvals.Rejected",
        "journal.journal.RunLostError",
        "values.redact.RedactionError",
        "capture.middleware.InDoubtPause",
        "capture.middleware.ApprovalPause",
        "errors.InDoubtError",
        "aetheris.errors.JobFailedError",
    ]
    assert name_of(_Unanswered) == "langchain_aro.aetheris.outer_call._Unanswered"
