"""Users' text in Markdown that we write, such as a job summary or a pull request's comment."""

import re

from hearsay.check.wording import printable


def escaped(text: str) -> str:
    """Text that forms no markup, link or mention."""
    text = re.sub(r"[\\`*_\[\]<>|&~$#]", r"\\\g<0>", printable(text))
    return text.replace("@", "@\u200b").replace("://", ":\u200b//").replace("www.", "www\u200b.")


def list_item(text: str) -> str:
    """Text that starts like a list's marker would open a list of its own."""
    return "- " + re.sub(r"^([0-9]+(?=[.)](?: |$))|(?=[-+]))", r"\1\\", escaped(text).lstrip())


def table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *([escaped(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
