"""A refund service for several workers. Any of them finishes what another began."""

import logging
from contextlib import asynccontextmanager
from typing import Annotated

import world
from fastapi import FastAPI, Header
from fastapi.responses import JSONResponse
from langchain.agents import create_agent
from pydantic import BaseModel, PositiveInt

from langchain_aro import (
    ApprovalRequiredError,
    AROError,
    ARORecorder,
    ConflictError,
    InDoubtError,
    UsageError,
    guarded_tool,
    idempotency_key,
)

logging.basicConfig(level=logging.INFO, format="%(process)d %(levelname)s %(message)s")
log = logging.getLogger("refund_service")
recorder = ARORecorder("refunds")


@guarded_tool(key="refund:{order_id}", approve=lambda amount: amount > 1000)
def refund(order_id: str, amount: int) -> str:
    """Refund an order."""
    return world.pay(order_id, amount, reference=idempotency_key())


@guarded_tool
def email(text: str) -> str:
    """Email the customer."""
    return world.send_email(text)


support = recorder.wrap(create_agent(world.ScriptedModel(), [refund, email]), name="support")


@asynccontextmanager
async def lifespan(_: FastAPI):
    async with support.recovering():
        yield


app = FastAPI(lifespan=lifespan)


class Ticket(BaseModel):
    order_id: str
    amount: PositiveInt


@app.post("/tickets")
async def open_ticket(ticket: Ticket, key: Annotated[str, Header(alias="Idempotency-Key")]):
    """Safe to send again. With the same key it reports on the same run, and starts no other."""
    request = {"messages": [{"role": "user", "content": ticket.model_dump_json()}]}
    config = {"configurable": {"run_key": key}, "metadata": {"order_id": ticket.order_id}}
    try:
        state = await support.ainvoke(request, config)
    except ApprovalRequiredError:
        return JSONResponse({"status": "awaiting_approval"}, 202)
    except InDoubtError:
        return JSONResponse({"status": "checking_with_the_bank"}, 202)
    except ConflictError:
        return JSONResponse({"status": "conflicts_with_an_earlier_request"}, 409)
    except UsageError:
        return JSONResponse({"status": "bad_idempotency_key"}, 400)
    except AROError as error:
        log.error("A ticket could not go on: %s", error)
        return JSONResponse({"status": "try_again"}, 503)
    return {"status": "done", "reply": state["messages"][-1].content}
