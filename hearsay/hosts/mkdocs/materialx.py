"""MaterialX and Material for MkDocs both install the package `material`, so the later one overwrites the other."""

from importlib.metadata import PackageNotFoundError, version


def replacement_advice() -> str:
    """What to do where MaterialX is installed and its files are not. Empty where all is well."""
    try:
        installed = version("mkdocs-materialx")
    except PackageNotFoundError:
        return ""
    import material

    if material.__version__ == installed:
        return ""
    return (
        "Material for MkDocs, which is installed with hearsay, has overwritten MaterialX's files. To get them back, "
        f"run: pip install --force-reinstall --no-deps mkdocs-materialx=={installed}"
    )
