"""A shop whose runs wait for people, and a browser without a window that fills in forms."""

import re
from contextlib import suppress
from html.parser import HTMLParser

from langchain.agents import create_agent
from langchain_aro_console import Person, create_app
from langchain_core.tools import tool
from starlette.testclient import TestClient

from langchain_aro import ApprovalRequiredError, ARORecorder, InDoubtError, guarded_tool
from tests.support import Scripted, keyed

URL = "https://console.example"
PEOPLE = {
    "controller": {"shop": "approver"},
    "treasurer": {"*": "approver"},
    "on-call": {"shop": "operator"},
    "auditor": {"shop": "viewer"},
    "payroll": {"payroll": ["approver", "operator"]},
}


class Shop:
    """`paid` has the arguments of each refund that really ran."""

    def __init__(self, project="shop", store=None, agent=(), **guard):
        self.recorder, self.paid, self.slow = ARORecorder(project, store=store), [], set()
        self.ledger, self._asked = self.recorder.ledger, {}

        @tool
        def refund(order_id: str, amount: float, memo: str = "", api_key: str = "") -> str:
            """Refund an order."""
            if order_id in self.slow:
                self.slow.remove(order_id)
                raise TimeoutError("The bank did not answer.")
            self.paid.append((order_id, amount, *filter(None, [memo, api_key])))
            return "Refunded."

        guard = {"key": "{order_id}", "approve": lambda amount: amount > 500} | guard
        self.refund = guarded_tool(refund, recorder=self.recorder, **guard)
        script = [self._call, lambda messages: f"Result: {messages[-1].text}"]
        graph = create_agent(Scripted(script=script), [self.refund], **dict(agent))
        self.desk = self.recorder.wrap(graph, "desk")

    def _call(self, messages):
        return [("refund", self._asked[messages[0].text])]

    def ask(self, order_id, amount, *, text=None, by="support", slow=False, **args):
        text = text or f"Please refund {order_id}."
        self._asked[text] = {"order_id": order_id, "amount": amount, **args}
        self.slow |= {order_id} if slow else set()
        config = keyed(f"ticket-{order_id}", thread_id=order_id)
        with suppress(ApprovalRequiredError, InDoubtError, TimeoutError):
            self.desk.invoke({"messages": [text]}, config | {"metadata": {"requested_by": by}})

    def run_id(self, order_id):
        return self.ledger.find_run(f"ticket-{order_id}").run_id


def by_header(request):
    name = request.headers.get("x-person")
    return Person(name, PEOPLE[name]) if name else None


def client_of(name, app=None, **options):
    app = app or create_app(url=URL, authenticate=by_header, **options)
    return Client(app, URL, headers={"x-person": name} if name else {})


class Client(TestClient):
    def form(self, path, **having):
        """The first form of a page that has these values, as a browser would send it."""
        parser = _Forms()
        parser.feed(self.get(path).text)
        return next(form for form in parser.forms if having.items() <= form[1].items())

    def submit(self, form, headers=None, **typed):
        address, fields = form
        typed = {name.replace("_", "-"): value for name, value in typed.items()}
        return self.post(address, data=fields | typed, headers=headers)

    def decide(self, action, path="/", **typed):
        return self.submit(self.form(path, action=action), **typed)


def text_of(response):
    return " ".join(re.sub(r"<[^>]*>", " ", response.text).split()).replace("&#39;", "'")


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self._textarea = [], None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.forms.append((given.get("action"), {}))
        elif tag == "input" and given.get("type") not in ("radio", "file"):
            self.forms[-1][1][given["name"]] = given.get("value", "")
        self._textarea = given["name"] if tag == "textarea" else None

    def handle_data(self, data):
        if self._textarea:
            self.forms[-1][1][self._textarea] = data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        self._textarea = None
