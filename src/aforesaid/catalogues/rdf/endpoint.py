"""A SPARQL endpoint, asked as Wikidata and DBpedia want: one query at a time, identified, and patient."""

import json
import math
import time
from collections.abc import Callable
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, urlsplit

from aforesaid import __version__
from aforesaid.errors import DataError, require
from aforesaid.files import MEGABYTE

if TYPE_CHECKING:
    from requests import Response

TIMEOUT_SECONDS = 65.0  # Wikidata gives up at 60
TRIES = 4
MAX_WAIT_SECONDS = 300
MAX_ANSWER_BYTES = 50 * MEGABYTE

_TRANSIENT = (429, 500, 502, 503, 504)
_THROTTLED_WAIT_SECONDS = 60
# Virtuoso, which serves DBpedia, answers 200 when it cuts results short, and says so only in these.
_PARTIAL_HEADERS = ("X-SPARQL-MaxRows", "X-SQL-State")


class PartialAnswerError(DataError):
    """The endpoint left out some results; a smaller query may do."""


class _TransientError(Exception):
    def __init__(self, cause: str, wait: float | None = None) -> None:
        super().__init__(cause)
        self.wait = wait


class Endpoint:
    """A connection to one endpoint. `notify` is told of each wait."""

    def __init__(self, url: str, *, contact: str | None, notify: Callable[[str], None]) -> None:
        self._requests = require("requests", extra="rdf")
        try:
            parts = urlsplit(url)
            is_address = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_address = False
        if not is_address:
            raise DataError(
                "The endpoint must be an http or https address, such as http://localhost:7878/query."
            )
        self.url = url
        # Messages leave out any password or token.
        self.name = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
        self._notify = notify
        self._session = self._requests.Session()
        comment = f" ({quote(contact, safe=' @:/;,+=?&#', errors='replace')})" if contact else ""
        self._session.headers["User-Agent"] = (
            f"aforesaid/{__version__}{comment} requests/{self._requests.__version__}"
        )
        self._session.headers["Accept"] = "application/sparql-results+json"

    def close(self) -> None:
        self._session.close()

    def select(self, query: str) -> list[Any]:
        """The rows that a SELECT query gives, as SPARQL's JSON results hold them."""
        attempt = 1
        while True:
            try:
                return self._ask(query)
            except _TransientError as fault:
                wait = 2.0 ** (attempt - 1) if fault.wait is None else fault.wait
                if wait > MAX_WAIT_SECONDS:
                    raise DataError(
                        f"{self.name} asks for a wait of {wait:,.0f} s. Try again then."
                    ) from None
                if attempt == TRIES:
                    raise DataError(
                        f"{self.name} failed {TRIES} times: {fault}. Check the address, or try again later."
                    ) from None
                self._notify(f"{self.name}: {fault}. Trying again in {math.ceil(wait)} s.")
                time.sleep(wait)
                attempt += 1

    def _ask(self, query: str) -> list[Any]:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        try:
            with self._session.post(
                self.url, data={"query": query}, timeout=TIMEOUT_SECONDS, allow_redirects=False, stream=True
            ) as response:
                self._check(response)
                content = self._content(response, deadline)
        except self._requests.Timeout:
            raise _TransientError(f"no answer in {TIMEOUT_SECONDS:g} s") from None
        except self._requests.exceptions.SSLError:
            raise DataError(
                f"No secure connection to {self.name}. Check the address, or set REQUESTS_CA_BUNDLE."
            ) from None
        except ValueError:
            raise DataError(f"{self.name} is not a usable address. Check it.") from None
        except self._requests.RequestException:
            raise _TransientError("the connection failed") from None
        try:
            return list(json.loads(content)["results"]["bindings"])
        except (ValueError, RecursionError, LookupError, TypeError):
            raise self.malformed() from None

    def malformed(self) -> DataError:
        return DataError(
            f"{self.name} did not answer with SPARQL results in JSON. "
            "Check the address: it often ends with /sparql or /query."
        )

    def _check(self, response: "Response") -> None:
        status = f"HTTP {response.status_code}"
        if response.status_code in _TRANSIENT:
            unstated = _THROTTLED_WAIT_SECONDS if response.status_code == 429 else None
            wait = _retry_after(response.headers.get("Retry-After", ""))
            raise _TransientError(status, unstated if wait is None else wait)
        if response.is_redirect:
            raise DataError(
                f"{self.name} has moved to {response.headers['Location']!r:.200}. Use that address."
            )
        if response.status_code >= 300:
            remedy = "Check the address"
            if response.status_code == 403:
                remedy += ", and give --contact, which public endpoints ask for"
            raise DataError(f"{self.name} refused the query with {status}. {remedy}.")
        if response.status_code == 206 or any(header in response.headers for header in _PARTIAL_HEADERS):
            raise PartialAnswerError(f"{self.name} cut its answer short. Try again later.")

    def _content(self, response: "Response", deadline: float) -> bytearray:
        content = bytearray()
        for chunk in response.iter_content(1024):
            content += chunk
            if len(content) > MAX_ANSWER_BYTES:
                raise PartialAnswerError(
                    f"{self.name} sent over the limit of {MAX_ANSWER_BYTES // MEGABYTE} MB. Try another."
                )
            if time.monotonic() > deadline:
                raise self._requests.Timeout
        return content


def _retry_after(header: str) -> float | None:
    """The seconds that the header asks for, whether it gives a number or a date."""
    try:
        if header.strip()[:1].isdigit():
            return float(header)
        moment = parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return None
    return max(0.0, (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
