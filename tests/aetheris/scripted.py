"""A server that gives the replies in its script, and then the last one for good."""

import json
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
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_POST = respond

    def log_message(self, *_):
        pass


class Scripted(ThreadingHTTPServer):
    request_queue_size = 64
