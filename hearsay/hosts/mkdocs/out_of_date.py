"""What the preview shows while the site cannot be rebuilt, or a page is gone."""

import logging
from collections.abc import Iterable
from typing import Any
from wsgiref.headers import Headers
from wsgiref.types import StartResponse, WSGIEnvironment

from mkdocs.exceptions import Abort, MkDocsException
from mkdocs.livereload import LiveReloadServer

from hearsay.hosts.mkdocs import undocumented
from hearsay.hosts.mkdocs.build import log
from hearsay.site.html.messages import message_html
from hearsay.site.html.templating import fill

_HOSTS = ("mkdocs", "properdocs")


class Complaints(logging.Handler):
    """What MkDocs logs during a build. It often logs the cause, and then raises no more than "Aborted"."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._records: list[logging.LogRecord] = []

    def __enter__(self) -> "Complaints":
        for name in _HOSTS:
            logging.getLogger(name).addHandler(self)
        return self

    def __exit__(self, *_: object) -> None:
        for name in _HOSTS:
            logging.getLogger(name).removeHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        self._records.append(record)

    def reason_for(self, error: BaseException) -> str:
        if isinstance(error, Abort) and isinstance(error.__context__, MkDocsException):
            error = error.__context__  # MkDocs logs the same cause only once
        # hearsay logs its findings as errors, and they stop no preview.
        causes = [each for each in self._records if each.levelno >= logging.ERROR and each.name != log.name]
        if isinstance(error, Abort) and (logged := causes or self._records):  # under `strict`, warnings abort
            lines = [each.getMessage() for each in logged] + ([] if causes else [str(error)])
        else:
            own = str(error) if isinstance(error, MkDocsException) else f"{type(error).__name__}: {error}"
            lines = [*(each.getMessage() for each in causes), own]
        return "\n".join(dict.fromkeys(line.strip() for line in lines)) or type(error).__name__


class PreviewApp:
    """MkDocs's own WSGI application, but that error pages reload too, and every page tells of a `failure`."""

    def __init__(self, server: LiveReloadServer) -> None:
        self.failure = ""
        self._server = server
        self._root = server.root
        self._app: Any = server.get_app()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # MkDocs picks the folder before it waits for a build, and by then the early pages may be in another.
        site = undocumented.wait_for_site(self._server)
        started: list[Any] = []
        while True:
            with_reloading = undocumented.live_reloader(self._server)
            body: Iterable[bytes] = self._app(environ, lambda *arguments: started.append(arguments))
            status, headers = started[-1][0], Headers(started[-1][1])
            # Only a whole site that stood still during the request shows that a file is missing.
            if status < "400" or site == (site := undocumented.wait_for_site(self._server, self._root)):
                break
        is_error, failure = status >= "400", self.failure
        if headers.get("Content-Type", "").startswith("text/html") and (is_error or failure):
            html = b"".join(body)
            html = _with_notice(html, failure) if failure else html
            body = [html := with_reloading(html) if is_error else html]
            headers["Content-Length"] = str(len(html))
        start_response(status, headers.items())
        return body


def _with_notice(html: bytes, failure: str) -> bytes:
    notice = fill("out_of_date.html", reason=message_html(failure)).encode("ascii", "xmlcharrefreplace")
    end = html.rfind(b"</body>") if b"</body>" in html else len(html)
    return html[:end] + notice + html[end:]
