"""A user's HTML, reduced to its words and their structure so that it is safe inside one of our pages."""

from html.parser import HTMLParser

from markupsafe import Markup, escape

# Only these tags are written, and never with an attribute.
_KEPT = frozenset(
    "p h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table caption tr td th blockquote pre hr br "
    "b strong i em u s sub sup code q".split()
)
_BLOCKS = frozenset(
    "div section article aside header footer main nav address figure figcaption details summary form "
    "fieldset legend option text".split()
)
_NOT_READ = frozenset({"script", "style", "title"})


def readable(source: str, *, showing: str) -> Markup:
    """What a reader would not see, such as an attribute or a comment, is kept only if it holds `showing`."""
    reader = _Reader(showing)
    reader.feed(source)
    reader.close()
    return Markup("".join(reader.written))


class _Reader(HTMLParser):
    def __init__(self, showing: str) -> None:
        super().__init__()
        self.written: list[str] = []
        self._showing = showing
        self._inside: str | None = None  # the element that is open, if its content is not read as prose

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _NOT_READ:
            self._inside = tag
        else:
            self._write_tag("<{}>", tag)
        self._aside("tag", tag)
        for name, value in attrs:
            self._aside(name, value or "")

    def handle_endtag(self, tag: str) -> None:
        if tag == self._inside:
            self._inside = None
        elif tag != "br":  # browsers read </br> as a second break
            self._write_tag("</{}>", tag)

    def handle_data(self, data: str) -> None:
        if self._inside:
            self._aside(self._inside, data)
        else:
            self.written.append(escape(data))

    def handle_comment(self, data: str) -> None:
        self._aside("comment", data)

    def unknown_decl(self, data: str) -> None:
        self.handle_data(data.removeprefix("CDATA["))

    def _write_tag(self, pattern: str, tag: str) -> None:
        if tag in _KEPT or tag in _BLOCKS:
            self.written.append(pattern.format(tag if tag in _KEPT else "div"))

    def _aside(self, place: str, words: str) -> None:
        if self._showing in place + words:
            self.written.append(Markup('<small class="aside">{}: {}</small>').format(place, words.strip()))
