"""The files in `starter/`, with their slots filled."""

import json
import re
from importlib.resources import files


def starter(name: str, **values: str) -> str:
    text = files(__package__).joinpath("starter", f"{name}.txt").read_text("utf-8")
    return re.sub(r"@([A-Z_]+)@", lambda slot: values[slot[1]], text)


def scalar(text: str) -> str:
    """Quoted unless every YAML reader takes it for text."""
    is_keyword = text.lower() in ("yes", "no", "on", "off", "true", "false", "null")
    is_plain = re.fullmatch(r"[A-Za-z][\w./-]*|\.", text) and not is_keyword
    return text if is_plain else json.dumps(text, ensure_ascii=False)
