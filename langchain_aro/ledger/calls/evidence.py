"""Settling a doubt without a person: through `reconcile`, or a provider that dedupes."""

import logging
from functools import partial
from math import ceil

from msgspec import UNSET

from langchain_aro.errors import NotExecuted
from langchain_aro.ledger import signatures
from langchain_aro.ledger.calls.moves import in_doubt_error, move
from langchain_aro.ledger.records import Fact, StoredCall
from langchain_aro.ledger.request import CallRequest
from langchain_aro.process.drivers import Driver
from langchain_aro.process.forks import this_process
from langchain_aro.store import State
from langchain_aro.values.encode import private_copy

log = logging.getLogger("langchain_aro")


async def seek_evidence(driver: Driver, request: CallRequest, doubt: StoredCall) -> str | None:
    """Settle a doubt, or return its version if the provider makes a second send safe."""
    project, policy = request.project, request.policy
    asked_at, asked_by = project.store.now(), this_process()
    own = doubt.claim.id == request.id and doubt.call.has_arguments_of(request.call)
    state, result, remark, failure = State.IN_DOUBT, None, "", None
    if policy.reconcile:
        try:
            with policy.providing(doubt.call.provider_key):
                ask = partial(policy.reconcile, None if own else doubt.call.args)
                result = await driver.call(ask)
            if result is NotExecuted or isinstance(result, Exception):
                raise result
            if _is_no_answer(result):
                remark = f" reconcile returned {result!r}, which is no evidence either way."
            else:
                state = State.DONE
        except NotExecuted:
            # Until then, a request that is still on its way could land after this answer.
            if (early := doubt.call.last_sent_at + policy.settle - asked_at) <= 0:
                state = State.RELEASED
            else:
                remark = f" Or ask again in {ceil(early)} s, when reconcile's NotExecuted counts."
        except Exception as error:
            failure, remark = error, f" reconcile raised {type(error).__name__}."
            log.warning("reconcile failed for call %s: %s", doubt.claim.id, type(error).__name__)
    if asked_by.is_inherited:
        raise in_doubt_error(doubt, request.id, " A child that reconcile forked cannot answer.")
    if state != State.IN_DOUBT:
        action = "reconciled" if state == State.DONE else "reconciled_not_executed"
        node = private_copy(result) if state == State.DONE else UNSET
        fact = Fact(action=action, at=project.store.now())
        if settled := await driver.run(partial(move, project, doubt, state, fact, result=node)):
            request.note(settled)
            request.reconciled = settled.claim.version
        return None
    window = policy.provider_dedupes_for
    if own and window is not None and project.store.now() < doubt.call.first_sent_at + window:
        return doubt.claim.version
    raise in_doubt_error(doubt, request.id if own else "", remark) from failure


def doubt_again(request: CallRequest, stored: StoredCall, fault: str) -> None:
    """Undo a settling that the tool's approvers did not sign, and show what this worker knows."""
    why = f"The worker refused the settling of this doubt: {fault}."
    fact = Fact(action="settling_refused", at=request.project.store.now(), note=why)
    terms = signatures.updated_terms(request, stored.claim, stored.call.terms)
    args = request.call.args if stored.call.has_arguments_of(request.call) else stored.call.args
    move(request.project, stored, State.IN_DOUBT, fact, result=UNSET, terms=terms, args=args)


def _is_no_answer(result: object) -> bool:
    """A search that found nothing must not pass for the result of a call that took place."""
    return result is None or (type(result) in (bool, str, list, tuple, dict, set) and not result)
