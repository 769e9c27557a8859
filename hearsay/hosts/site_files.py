"""The files that a host puts in the site beside the pages, by their path there."""

from collections.abc import Callable, Iterable

from hearsay.check.wording import printable
from hearsay.project import lfs
from hearsay.project.project import Project
from hearsay.site import assets
from hearsay.site.generated import Generated
from hearsay.site.links.addresses import image_copy
from hearsay.site.site import SiteOptions


def own_assets(options: SiteOptions) -> dict[str, bytes]:
    """The stylesheet and the scripts."""
    files = {assets.STYLESHEET: assets.stylesheet()}
    files |= {uri: file.read_bytes() for uri, file in assets.own_scripts().items()}
    if not options.use_directory_urls:  # only such a site can be opened from disk
        files[assets.INLINED] = assets.inlined_modules().encode()
    return files


def drawn_files(generated: Generated) -> dict[str, str]:
    """The files to copy that only rendering reveals."""
    site = generated.site
    drawings = [*(page.drawing for page in site.pages.values()), *generated.drawings]
    images = {path for drawing in drawings for path in drawing.links.images}
    needs = {need for drawing in drawings for need in drawing.needs}
    files = {image_copy(path): site.project.tree.locate(path) for path in images}
    return files | {name: str(file) for name, file in assets.dependency_files(needs).items()}


def warn_of_pointers(files: Iterable[str], project: Project, warn: Callable[[str], None]) -> None:
    for file in files:
        with open(file, "rb") as stream:
            if lfs.pointer(stream.read(lfs.POINTER_BYTES)):
                path = project.path_from_root(file)
                warn(printable(f"hearsay: the image `{path}` is a Git LFS pointer: run `git lfs pull`"))
