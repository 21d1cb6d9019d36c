"""The official MicroPython image that the firmware is frozen into."""

import hashlib
import ssl
import urllib.request
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path

import truststore

from pocketgin import paths
from pocketgin.errors import Failure
from pocketgin.flashing import uf2
from pocketgin.freezer.official import OFFICIAL

NAME = OFFICIAL.file_name
URL = f"https://micropython.org/resources/firmware/{NAME}"
SHA256 = "00aedb8431ebea83b470ef909509f16432c5b1b43e8f6eaf015f6f9560bc8152"
_MOST_BYTES = 4 << 20


def is_official(image: bytes) -> bool:
    return hashlib.sha256(image).hexdigest() == SHA256


def cache_path() -> Path:
    return paths.cache() / NAME


def cached() -> bytes | None:
    image = cache_path().read_bytes() if cache_path().is_file() else b""
    return image if is_official(image) else None


def obtain(file: Path | None) -> bytes:
    """The flash that the official image fills. It comes from `file`, if there is one."""
    if file is None:
        return uf2.contents(fetch())
    with file.open("rb") as opened:
        image = opened.read(_MOST_BYTES)
    if not is_official(image):
        raise Failure(
            f"{file} is not {NAME}, the only image that the game can be built into: get {URL}"
        )
    return uf2.contents(image)


def fetch() -> bytes:
    """From the cache, or else downloaded into it."""
    if image := cached():
        return image
    by_hand = f"get {URL} another way, then pass it with --micropython or save it as {cache_path()}"
    try:
        # The system's certificates: python.org's build for macOS starts with none of its own.
        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        with urllib.request.urlopen(URL, timeout=30, context=context) as response:
            download: bytes = response.read(_MOST_BYTES)
    except (OSError, HTTPException) as error:
        raise Failure(f"cannot download MicroPython ({error}): {by_hand}") from None
    if not is_official(download):
        raise Failure(f"the MicroPython download has the wrong SHA-256: try again, or {by_hand}")
    with suppress(OSError):  # With no cache, it is only downloaded again.
        cache_path().parent.mkdir(parents=True, exist_ok=True)
        cache_path().write_bytes(download)
    return download
