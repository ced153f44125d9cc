"""Runs inside the confinement. It turns DOCUMENT into 1.jpg, 2.jpg and so on, and writes its pages in COUNT.

Only the standard library may be imported at the top: the launcher sees no installed package.
"""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

DOCUMENT, COUNT = "document", "pages"
MOST_PAGES = 20
LONGEST_SIDE = 2400
MARGIN = 30


def prepare(argv: list[str]) -> None:
    """Done before the confinement hides the installed packages."""
    sys.path += [folder for folder in json.loads(argv[0]) if folder not in sys.path]
    import pillow_heif
    import pypdfium2  # noqa: F401
    from PIL import Image, ImageChops, ImageOps  # noqa: F401

    pillow_heif.register_heif_opener()
    Image.init()


def main(argv: list[str]) -> None:
    """After the folders of our packages come the file's name and, if it needs LibreOffice, that program's path."""
    _, name, *office = argv
    if office:
        _become_libreoffice(office[0], name)
    pages = _pdf_pages(name) if name.endswith(".pdf") else _photo_pages(name)
    Path(COUNT).write_bytes(b"%d" % pages)


def _become_libreoffice(program: str, name: str) -> None:
    here = Path.cwd()
    options = ["--headless", "--norestore", "--nolockcheck", f"-env:OSL_SOCKET_PATH={here}"]
    command = [program, f"-env:UserInstallation={(here / 'profile').as_uri()}", *options, "--convert-to", "pdf", name]
    os.execve(program, command, {**os.environ, "HOME": str(here), "TMPDIR": str(here)})


def _pdf_pages(name: str) -> int:
    import pypdfium2

    document = pypdfium2.PdfDocument(name)
    for number in range(min(len(document), MOST_PAGES)):
        page = document[number]
        _trimmed(page.render(scale=LONGEST_SIDE / max(page.get_size())).to_pil()).save(f"{number + 1}.jpg", quality=90)
    return len(document)


def _photo_pages(name: str) -> int:
    from PIL import Image, ImageOps

    with Image.open(name) as photo:
        pages: int = getattr(photo, "n_frames", 1)
        for number in range(min(pages, MOST_PAGES)):
            photo.seek(number)
            upright = ImageOps.exif_transpose(photo).convert("RGB")
            upright.thumbnail((2 * LONGEST_SIDE, 2 * LONGEST_SIDE))
            upright.save(f"{number + 1}.jpg", quality=90)
    return pages


def _trimmed(page: "Image") -> "Image":
    """Without its empty margins, a page is readable in a narrow pane."""
    from PIL import ImageChops, ImageOps

    drawn = ImageChops.invert(page := page.convert("RGB")).getbbox()
    return ImageOps.expand(page.crop(drawn), MARGIN, "white") if drawn else page
