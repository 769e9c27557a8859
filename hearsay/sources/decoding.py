"""Bytes to text, for formats that state no encoding."""


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, without a BOM. Empty where the bytes are none of these."""
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "utf_16", "utf_32", "cp1252"]
    return str(from_bytes(data, cp_isolation=encodings, threshold=1, preemptive_behaviour=False).best() or "")
