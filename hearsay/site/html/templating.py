"""The Jinja templates in `templates/`. Everything put into them is escaped unless it is Markup."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

_ENVIRONMENT = Environment(
    loader=PackageLoader("hearsay.site"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    optimized=False,  # folding constants takes longer than it saves in one build
)


def fill(template: str, **values: object) -> Markup:
    return Markup(_ENVIRONMENT.get_template(template).render(values))
