"""Text and addresses that stay what they are inside a template inside a `<ref>`."""

import re

_MARKUP = re.compile(
    r"""[{}\[\]<>]                    # Templates, links, tags and comments.
    | &(?=\#?\w+;)                    # What would be read as an entity.
    | '(?=') | (?<=')' | ^' | '$      # Italics, also with the quotes that a template adds.
    | ~(?=~) | _(?=_)                 # Signatures, and switches such as __NOINDEX__.
    | (?<=[^\W\d]):(?=\S)              # Bare addresses, which become links.
    | (?<=ISBN)\s | (?<=PMID)\s | (?<=RFC)\s
    | ^[*\#:;=!-]                     # Lists, headings and rules, at the start of a line.
    """,
    re.VERBOSE,
)
_URL_MARKUP = re.compile(r"""[\s"<>\[\]{}|\\^`']|~(?=~)|_(?=_)""")
_ENTITY = re.compile(r"(&#?\w+);")


def escape_text(text: str) -> str:
    """`text` is one line, as the fields of a `Citation` are."""
    return _MARKUP.sub(lambda found: f"&#{ord(found[0])};", text).replace("|", "{{!}}")


def escape_url(url: str) -> str:
    escaped = _URL_MARKUP.sub(
        lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode()), url
    )
    return _ENTITY.sub(r"\1%3B", escaped)
