"""A scripted stand-in for the OpenAI and Anthropic HTTP APIs, on loopback.

It calls the first function that it is offered, fills in a schema if it is given one, and otherwise
says `TEXT`. The model `busy` answers 429, `broken` answers 500, and `hangs_up` does not answer.
"""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

TEXT = "Your refund is on its way."
ARGUMENTS = '{"order_id": "A1"}'


def words(text):
    return re.findall(r"\S+\s*", text)


def new_id(prefix):
    return f"{prefix}_{uuid4().hex}"


def decide(request):
    """The tool to call, if any, and its arguments or else the text."""
    tools = [t for t in request.get("tools", ()) if t.get("type", "function") == "function"]
    sent = json.dumps(request)
    if tools and not re.search('"role": "tool"|function_call_output|tool_result', sent):
        return tools[0].get("function", tools[0])["name"], ARGUMENTS
    return None, ARGUMENTS if '"json_schema"' in sent else TEXT


def chat_completions(request):
    tool, text = decide(request)
    head = {"id": new_id("chatcmpl"), "created": 1, "model": request["model"]}
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
    function = {"name": tool, "arguments": text}
    calls = [{"index": 0, "id": new_id("call"), "type": "function", "function": function}]
    message = {"role": "assistant", **({"tool_calls": calls} if tool else {"content": text})}
    end = {"index": 0, "finish_reason": "tool_calls" if tool else "stop"}
    whole = head | {"object": "chat.completion", "choices": [end | {"message": message}]}
    head["object"] = "chat.completion.chunk"
    deltas = [message] if tool else [message | {"content": word} for word in words(text)]
    return whole | {"usage": usage}, [
        *(head | {"choices": [{"index": 0, "delta": delta}]} for delta in deltas),
        head | {"choices": [end | {"delta": {}}]},
        head | {"choices": [], "usage": usage},
    ]


def responses(request):
    tool, text = decide(request)
    part = {"type": "output_text", "text": text, "annotations": []}
    if tool:
        item = {"type": "function_call", "id": new_id("fc"), "call_id": new_id("call")}
        item |= {"name": tool, "arguments": text}
    else:
        item = {"type": "message", "id": new_id("msg"), "role": "assistant", "content": [part]}
    whole = {
        "id": new_id("resp"),
        "object": "response",
        "created_at": 1,
        "model": request["model"],
        "status": "completed",
        "output": [item | {"status": "completed"}],
        "text": request.get("text"),
        "usage": {"input_tokens": 10, "output_tokens": 5, "total_tokens": 15},
    }
    at = {"output_index": 0, "item_id": item["id"], "content_index": 0}
    empty = {"arguments": ""} if tool else {"content": []}
    if tool:
        body = [("function_call_arguments.delta", {"delta": text})]
    else:
        body = [
            ("content_part.added", {"part": part | {"text": ""}}),
            *(("output_text.delta", {"delta": word, "logprobs": []}) for word in words(text)),
            ("output_text.done", {"text": text, "logprobs": []}),
        ]
    events = [
        ("created", {"response": whole | {"output": [], "status": "in_progress", "usage": None}}),
        ("output_item.added", {"item": item | empty}),
        *body,
        ("output_item.done", {"item": item}),
        ("completed", {"response": whole}),
    ]
    return whole, [
        {"type": f"response.{name}", "sequence_number": number, **at, **fields}
        for number, (name, fields) in enumerate(events)
    ]


def messages(request):
    tool, text = decide(request)
    if tool:
        empty = {"type": "tool_use", "id": new_id("toolu"), "name": tool, "input": {}}
        block = empty | {"input": json.loads(text)}
        deltas = [{"type": "input_json_delta", "partial_json": text}]
    else:
        empty, block = ({"type": "text", "text": each} for each in ("", text))
        deltas = [{"type": "text_delta", "text": word} for word in words(text)]
    usage = {"input_tokens": 10, "output_tokens": 5}
    head = {"id": new_id("msg"), "type": "message", "role": "assistant", "usage": usage}
    head["model"] = request["model"]
    end = {"stop_reason": "tool_use" if tool else "end_turn", "stop_sequence": None}
    return head | end | {"content": [block]}, [
        {"type": "message_start", "message": head | {"content": []}},
        {"type": "content_block_start", "index": 0, "content_block": empty},
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": end, "usage": usage},
        {"type": "message_stop"},
    ]


APIS = {"/chat/completions": chat_completions, "/responses": responses, "/v1/messages": messages}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(request)
        self.server.on_request()
        if request["model"] == "hangs_up":
            return None
        if request["model"] == "broken":
            error = {"type": "api_error", "message": "Something went wrong"}
            return self.answer(500, {"type": "error", "error": error})
        if request["model"] == "busy":
            error = {"type": "rate_limit_error", "message": "Slow down"}
            return self.answer(429, {"type": "error", "error": error})
        whole, events = APIS[self.path.partition("?")[0]](request)
        if not request.get("stream"):
            return self.answer(200, whole)
        self.begin(200, "text/event-stream")
        for event in events:
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())
            if "refund " in json.dumps(event):
                self.server.midway()
        return None

    def begin(self, status, content_type):
        self.send_response(status)
        self.send_header("content-type", content_type)
        self.send_header("retry-after-ms", "1")
        self.end_headers()

    def answer(self, status, body):
        self.begin(status, "application/json")
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.midway, server.on_request = [], lambda: None, lambda: None
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
