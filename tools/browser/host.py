"""A stand-in for GitHub Pages: it serves under a sub-path, gzips, counts what it sends, and can fail."""

import gzip
import threading
from collections.abc import Mapping
from functools import lru_cache
from typing import Self

from scopa.cli.site.server import SiteHandler, SiteServer

ALREADY_COMPRESSED = (".png", ".webp", ".woff2", ".zip")


@lru_cache(maxsize=512)
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class Host:
    """Change `files` to publish. A download of a name in `broken` breaks off halfway."""

    def __init__(self, site: Mapping[str, bytes]) -> None:
        self.files = dict(site)
        self.broken: set[str] = set()
        self.sent: list[tuple[str, int]] = []  # every body, by name and bytes on the wire
        self._port = 0
        self._server: SiteServer | None = None
        self.start()

    def start(self) -> None:
        """Starts serving; after a stop, at the same address."""
        host = self

        class Handler(SiteHandler):
            def send_content(self, name: str, content: bytes) -> None:
                if not name.endswith(ALREADY_COMPRESSED):
                    content = gzipped(content)
                    self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                body = content[: len(content) // 2] if name in host.broken else content
                host.sent.append((name, len(body)))
                self.wfile.write(body)

        self._server = SiteServer(self.files, self._port, "/someone/settebello/", Handler)
        self._port, self.url = self._server.server_port, self._server.url
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
