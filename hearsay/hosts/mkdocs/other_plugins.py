"""What other plugins must be told of hearsay's pages, which are added after they have looked at the site's files.

None of this is documented by them. tests/hosts/mkdocs/test_other_plugins.py builds a site with each.
"""

from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File


def language_folder(config: MkDocsConfig) -> str:
    """Such as `vi/`, while mkdocs-static-i18n builds the site again for a language other than the default."""
    return next((_folder(i18n, i18n.current_language) for i18n in _plugins(config, "mkdocs_static_i18n")), "")


def has_language_sections(config: MkDocsConfig) -> bool:
    """Whether mkdocs-static-i18n will cut the navigation down to the section of one language's folder."""
    return any(i18n.config.docs_structure == "folder" for i18n in _plugins(config, "mkdocs_static_i18n"))


def introduce(pages: list[File], config: MkDocsConfig) -> None:
    for redirects in _plugins(config, "mkdocs_redirects"):
        redirects.doc_pages.update({file.src_uri: file for file in pages})
    for i18n in _plugins(config, "mkdocs_static_i18n"):  # for its sitemap and its switch of languages
        i18n.i18n_files_per_language[i18n.current_language] += pages
        for file in pages:
            url = file.url.removeprefix(language_folder(config))
            alternates = {
                language: SimpleNamespace(url=_folder(i18n, language) + url, page=None)
                for language in i18n.build_languages
            }
            vars(file).update(
                locale=i18n.default_language, locale_alternate_of=i18n.current_language, alternates=alternates
            )


def _folder(i18n: Any, language: str) -> str:
    return "" if language == i18n.default_language else f"{language}/"


def _plugins(config: MkDocsConfig, package: str) -> Iterator[Any]:
    return (plugin for plugin in config.plugins.values() if type(plugin).__module__.partition(".")[0] == package)
