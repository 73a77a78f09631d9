"""An API server with canned answers, for the faults that a real one will not show on demand."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

from tests.standins.cluster.control_plane import write_kubeconfig
from tests.standins.cluster.kubelet import crashing


def table(*items, token=None, **columns):
    rows = [{"cells": [item["metadata"]["name"], *columns.values()], "object": item} for item in items]
    definitions = [{"name": name} for name in ("Name", *columns)]
    return {"kind": "Table", "metadata": {"continue": token}, "columnDefinitions": definitions, "rows": rows}


def pod_table(*pods, token=None):
    return table(*pods, token=token, Ready="0/1", Status="CrashLoopBackOff", Restarts=5)


def crashing_pod(name, namespace="shop", reason="Error", image="example/shop:1.0"):
    return {
        "metadata": {"name": name, "namespace": namespace},
        "spec": {"containers": [{"name": "main", "image": image}]},
        "status": {"phase": "Running", "containerStatuses": [{"name": "main"} | crashing(reason)]},
    }


@contextmanager
def canned_server(kubeconfig, tls=None):
    """An answer is a body, or (status, body, headers), or a function of the query. Other lists are empty."""
    world = SimpleNamespace(answers={"/version": {"gitVersion": "v1.34.3"}}, asked=[], over=threading.Event())
    world.headers = []  # of each request

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            url = urlsplit(self.path)
            world.asked.append(url.path)
            world.headers.append(self.headers)
            answer = world.answers.get(url.path, b"" if url.path.endswith("/log") else table())
            answer = answer(dict(parse_qsl(url.query))) if callable(answer) else answer
            if world.over.is_set():
                return
            status, body, headers = answer if isinstance(answer, tuple) else (200, answer, {})
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listener:
        if tls:
            listener.socket = tls.wrap_socket(listener.socket, server_side=True)
        threading.Thread(target=listener.serve_forever, args=(0.01,), daemon=True).start()
        world.url = f"{'https' if tls else 'http'}://127.0.0.1:{listener.server_port}"
        world.kubeconfig = write_kubeconfig(kubeconfig, world.url, "canned-token")
        try:
            yield world
        finally:
            world.over.set()
            listener.shutdown()
