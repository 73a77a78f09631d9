"""Finds the files that were uploaded into a post. A link to anywhere else is never followed."""

import re
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from handlers.settings import PUBLIC_API

_PUBLIC_STORES = (
    "user-images.githubusercontent.com",
    "private-user-images.githubusercontent.com",
    "objects.githubusercontent.com",
    "github-production-user-asset-6210df.s3.amazonaws.com",
    "github-production-repository-file-5c1aeb.s3.amazonaws.com",
)
_URL = re.compile(r"""https?://[^\s<>"'()\[\]`\\\u3000-\uffef]{1,2000}""")
_OWNER = r"/(?:user-attachments|[\w-]+/[\w.-]+)"
_FILE = re.compile(rf"{_OWNER}/files/\d+/([^/]+)")
_IMAGE = re.compile(rf"{_OWNER}/assets/(?:\d+/)?[0-9a-f-]{{36}}|/storage/user/\d+/files/[0-9a-f-]{{36}}")
_OLD_IMAGE_HOST = "https://user-images.githubusercontent.com/"
_NOT_OWN_WORDS = re.compile(r"^ {0,3}>.*|<!--(?:(?!<!--)[\s\S])*?-->", re.MULTILINE)


@dataclass(frozen=True)
class FileLink:
    url: str
    name: str | None  # an image or a video has none


class FileHosts:
    """Where one GitHub, public or an enterprise's own, keeps uploads."""

    def __init__(self, api_url: str) -> None:
        api = urlsplit(api_url)
        site = api.netloc if api.path else api.netloc.removeprefix("api.")  # with data residency, api.NAME.ghe.com
        self._is_public = api_url == PUBLIC_API
        self._install = "https://github.com" if self._is_public else f"{api.scheme}://{site}"
        stores = [f"https://{host}" for host in _PUBLIC_STORES] if self._is_public else [f"https://media.{site}"]
        self._prefixes = tuple(f"{origin}/" for origin in (self._install, *stores))

    def allows(self, url: str) -> bool:
        """A plain prefix, up to the slash that ends the host, leaves no room for two parsers to disagree."""
        return url.startswith(self._prefixes)

    def links_in(self, body: str) -> list[FileLink]:
        urls = (url.rstrip(".,;:!?") for url in _URL.findall(_NOT_OWN_WORDS.sub("", body)))
        return list(dict.fromkeys(filter(None, map(self._link, urls))))

    def signed_copy(self, url: str, body_html: str) -> str | None:
        """A private image opens only by the short-lived address in the rendered post, which holds the same id."""
        urls = (found.replace("&amp;", "&") for found in _URL.findall(body_html))
        return next((each for each in urls if url[-36:] in each and "jwt=" in each and self.allows(each)), None)

    def _link(self, url: str) -> FileLink | None:
        url = re.split("[?#]", url)[0]
        if self._is_public and url.startswith(_OLD_IMAGE_HOST):
            return FileLink(url, None)
        if not url.startswith(f"{self._install}/"):
            return None
        path = url.removeprefix(self._install)
        if file := _FILE.fullmatch(path):
            return FileLink(url, unquote(file[1]))
        return FileLink(url, None) if _IMAGE.fullmatch(path) else None
