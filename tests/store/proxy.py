"""A relay in front of a loopback server, which can lose a request or its reply."""

import select
import socket
import socketserver
import threading
from contextlib import suppress


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, upstream_port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.upstream_port, self.port = upstream_port, self.server_address[1]
        self.requests = 0
        self.fault = None
        self.resume, self.late_one_answered = threading.Event(), threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def arm(self, fault, marker=b"", skip=0):
        """Spoil one request that holds `marker`, after letting `skip` such requests by.

        The client is cut off, and then the request is "lost", "applied" at once, or "late": held
        until `resume` is set. Bytes are sent to the client as the reply.
        """
        self.fault, self._marker, self._skip = fault, marker, skip

    def fault_for(self, request):
        self.requests += 1
        if self.fault is None or self._marker not in request:
            return None
        self._skip -= 1
        if self._skip >= 0:
            return None
        fault, self.fault = self.fault, None
        return fault

    def __exit__(self, *_):
        self.resume.set()
        self.shutdown()
        self.server_close()


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        client, proxy = self.request, self.server
        with suppress(OSError), socket.create_connection(("127.0.0.1", proxy.upstream_port)) as up:
            for end in client, up:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                source = select.select([client, up], [], [])[0][0]
                if not (data := source.recv(1 << 20)):
                    return None
                if source is client and (fault := proxy.fault_for(data)):
                    return self._spoil(fault, data, up)
                (up if source is client else client).sendall(data)

    def _spoil(self, fault, request, up):
        if isinstance(fault, bytes):
            self.request.sendall(fault)
        if fault == "late":
            self.request.shutdown(socket.SHUT_RDWR)
            self.server.resume.wait()
        if fault in ("applied", "late"):
            up.sendall(request)
            up.recv(1 << 20)
            self.server.late_one_answered.set()
