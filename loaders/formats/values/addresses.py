"""E-mail addresses are never stored."""

import hashlib
import re

MASK = "[e-mail]"

# A metric such as pass@k or mAP@0.5 has no domain. Papers group their authors' addresses: {ann, bo}@example.org.
_ADDRESS = re.compile(
    r"(?:\{[^{}@]{1,300}+\}_? ?|(?<![\w.+*%-])[\w.+*%-]++)@(?![kKnN]\.\w++(?!\.\w))"
    r"(?:[^\W_][\w-]{0,62}+\.){1,8}(?:[a-z]{2,24}|[A-Z]{2,6}\b)"
)


def mask_addresses(text: str) -> str:
    return _ADDRESS.sub(MASK, text) if "@" in text else text


def opaque_key(address: str) -> str | None:
    """The same for one address everywhere. A masked address stands for many people, so it has none."""
    if "*" in address or address.startswith("@"):
        return None
    return "anon-" + hashlib.sha256(address.strip().lower().encode()).hexdigest()[:16]
