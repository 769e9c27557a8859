"""MaterialX and Material for MkDocs both install the package `material`, so the later one overwrites the other."""

from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path


def replacement_advice() -> str:
    """What to do where MaterialX is installed and its files are not. Empty where all is well."""
    try:
        materialx = distribution("mkdocs-materialx")
        package = Path(str(materialx.locate_file("material/__init__.py"))).read_text("utf-8")
    except (PackageNotFoundError, OSError):
        return ""
    if f'"{materialx.version}"' in package:  # as `__version__`
        return ""
    return (
        "Material for MkDocs, which is installed with hearsay, has overwritten MaterialX's files. To get them back, "
        f"run: pip install --force-reinstall --no-deps mkdocs-materialx=={materialx.version}"
    )
