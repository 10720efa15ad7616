"""A server that gives the replies in its script, and then the last one for good."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HANG_UP = object()


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append((self.path, self.headers, body))
        script = self.server.script
        step = script.pop(0) if len(script) > 1 else script[0]
        if step is not HANG_UP:
            content = step[1] if isinstance(step[1], bytes) else json.dumps(step[1]).encode()
            self.send_response(step[0])
            for name, value in (step[2] if len(step) > 2 else {}).items():
                self.send_header(name, value)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_POST = respond

    def log_message(self, *_):
        pass


class Scripted(ThreadingHTTPServer):
    request_queue_size = 64


class _Echo(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.calls.append((self.headers, body))
        self.server.gate.wait(120)
        reply = json.dumps({"answer": f"re: {body['message']}", "final": True}).encode()
        self.send_response(200)
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, *_):
        pass


class Agents(ThreadingHTTPServer):
    """An agent that deduplicates nothing, notes every call, and answers while `gate` is set."""

    request_queue_size = 512

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Echo)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls, self.gate = [], threading.Event()
        self.gate.set()

    def handle_error(self, *_):
        """Its callers get killed."""
