"""Every diagram of a page, marked for the site's own copy of Mermaid."""

import json
import re
from collections.abc import Mapping
from html import escape

# Diagrams that did not pass through the scanner, such as those of a snippet. Material would load Mermaid from a CDN.
_OTHER_FENCE = re.compile(
    r'<pre\s+class="mermaid"><code>(.*?)</code></pre>|<pre><code class="(?:language-)?mermaid">(.*?)</code></pre>'
    r'|<div class="mermaid">(.*?)</div>',
    re.DOTALL,
)
_DIAGRAM = re.compile(r'<div\s+class="mermaid"(?: data-hearsay="diagrams")?')


def with_diagrams(html: str, arguments: Mapping[str, object]) -> str:
    """`arguments` are the site's settings for Mermaid."""
    if 'mermaid"' not in html:
        return html
    html = _OTHER_FENCE.sub(r'<div class="mermaid"><pre>\1\2\3</pre></div>', html)
    written = escape(json.dumps(arguments, default=str))
    opening = f'<div class="mermaid" data-hearsay="diagrams" data-arguments="{written}"'
    return _DIAGRAM.sub(lambda _: opening, html)
