"""What may stand before an API server: a proxy, and a certificate from a CA that strict verifiers refuse."""

import select
import socket
import ssl
import threading
from base64 import b64decode
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from socketserver import BaseRequestHandler, ThreadingTCPServer
from types import SimpleNamespace

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat


def old_authority(folder):
    """A CA without keyUsage, as MicroK8s made them, and one certificate from it for both server and client."""
    ca_key, key = ec.generate_private_key(ec.SECP256R1()), ec.generate_private_key(ec.SECP256R1())

    def signed(name, holder, extension):
        names = (x509.Name.from_rfc4514_string(f"CN={each}") for each in ("ca", name))
        span = datetime.now(UTC) - timedelta(days=1), datetime.now(UTC) + timedelta(days=1)
        builder = x509.CertificateBuilder(*names, holder.public_key(), x509.random_serial_number(), *span)
        return builder.add_extension(extension, False).sign(ca_key, hashes.SHA256()).public_bytes(Encoding.PEM).decode()

    made = SimpleNamespace(
        certificate=signed("leaf", key, x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])),
        key=key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode(),
        server=ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER),
    )
    (folder / "ca.pem").write_text(signed("ca", ca_key, x509.BasicConstraints(True, None)))
    (folder / "leaf.pem").write_text(made.certificate + made.key)
    made.server.load_cert_chain(folder / "leaf.pem")
    made.server.load_verify_locations(folder / "ca.pem")
    return made


@contextmanager
def proxy_to(port):
    """Speaks SOCKS5 and CONNECT, and joins every client to this loopback port. It records each one's password."""
    seen = SimpleNamespace(logins=[])

    class Handler(BaseRequestHandler):
        def handle(self):
            client = self.request
            if (first := client.recv(4096)).startswith(b"\x05"):
                client.sendall(b"\x05\x00")
                client.recv(4096)
                client.sendall(b"\x05\x00\x00\x01" + bytes(6))
                seen.logins.append("")
            else:
                given = first.lower().find(b"proxy-authorization: basic ")
                seen.logins.append(b64decode(first[given:].split()[2]).decode() if given > 0 else "")
                client.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            with socket.create_connection(("127.0.0.1", port)) as server, suppress(OSError):
                while data := (source := select.select([client, server], [], [])[0][0]).recv(65_536):
                    (server if source is client else client).sendall(data)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as listener:
        listener.daemon_threads = True
        threading.Thread(target=listener.serve_forever, args=(0.01,), daemon=True).start()
        seen.place = f"127.0.0.1:{listener.server_address[1]}"
        try:
            yield seen
        finally:
            listener.shutdown()
