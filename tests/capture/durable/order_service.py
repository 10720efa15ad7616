"""One small service for uvicorn and for gunicorn, set up as docs/guides/deploying.md says.

`POST /wait/KEY` answers when the order is done. `POST /later/KEY` answers 202 at once, and nobody
asks again. This module is also gunicorn's config file.
"""

import asyncio
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, suppress

from langchain.agents import create_agent
from langchain_core.tools import StructuredTool
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from langchain_aro import ARORecorder, ShutdownError, guarded_tool
from tests.support import Scripted, happened, keyed

EFFECTS = ("charge", "ship", "email")
QUICKLY = {"every": 0.1, "backoff": 0.1}


def latency(order):
    """Orders that nobody waits for are slow, so that they outlast a server's own graceful stop."""
    return random.uniform(0.02, 1.0 if order.startswith("later") else 0.2)


def provider_call(name):
    """The effect comes first, so that a call which is cut off and sent again shows twice."""

    def call(order: str) -> str:
        happened(f"{name} {order}")
        time.sleep(latency(order))
        return "done"

    async def acall(order: str) -> str:
        happened(f"{name} {order}")
        await asyncio.sleep(latency(order))
        return "done"

    return StructuredTool.from_function(call, acall, name, description=name)


def wrapped_agent(recorder):
    script = [lambda seen, name=name: [(name, {"order": seen[0].text})] for name in EFFECTS]
    charge, *others = map(provider_call, EFFECTS)
    tools = [guarded_tool(charge, key="{order}"), *others]
    return recorder.wrap(create_agent(Scripted(script=[*script, "Done."]), tools), "orders")


def request_for(key):
    return {"messages": [("user", key)]}, keyed(key)


def make_asgi_app():
    orders, tasks = wrapped_agent(ARORecorder("shop")), set()

    @asynccontextmanager
    async def lifespan(_):
        async with orders.recovering(**QUICKLY):
            happened("serving")
            yield

    async def place(key):
        with suppress(ShutdownError):
            return await orders.ainvoke(*request_for(key))

    async def post(request):
        if request.path_params["how"] == "wait":
            return Response(status_code=200 if await place(request.path_params["key"]) else 503)
        tasks.add(task := asyncio.create_task(place(request.path_params["key"])))
        task.add_done_callback(tasks.discard)
        return Response(status_code=202)

    return Starlette(routes=[Route("/{how}/{key}", post, methods=["POST"])], lifespan=lifespan)


def make_wsgi_app():
    recorder, later = ARORecorder("shop"), ThreadPoolExecutor(32)

    def app(environ, start_response):
        _, how, key = environ["PATH_INFO"].split("/")
        if how == "wait":
            app.orders.invoke(*request_for(key))
        else:
            later.submit(app.orders.invoke, *request_for(key))
        start_response("200 OK" if how == "wait" else "202 Accepted", [])
        return []

    app.recorder, app.orders, app.services = recorder, wrapped_agent(recorder), ExitStack()
    return app


def post_worker_init(worker):
    worker.wsgi.services.enter_context(worker.wsgi.orders.recovering(**QUICKLY))
    happened("serving")


def worker_exit(_, worker):
    if app := getattr(worker, "wsgi", None):
        app.recorder.drain()
        app.services.close()
