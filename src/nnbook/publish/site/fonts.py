"""The site's fonts, each cut down to the characters that the site shows in it."""

import logging
import shutil
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from . import edition

#: Each family's name in kit/styles/widgets.css, its npm package, and its weights and styles.
FACES = {
    "Book Serif": ("source-serif-4", ["400-normal", "600-normal", "400-italic"]),
    "Book Sans": ("source-sans-3", ["400-normal", "600-normal"]),
    "Book Code": ("source-code-pro", ["400-normal"]),
}
#: Any other letter, such as one that a reader types, comes from the system's font.
_CHARACTERS = "".join(map(chr, range(32, 127))) + "\u00a0’“”–—…·×−½²‹›"
#: Of a font's name table: its copyright, its names, and its licence with the address.
_NAMES = [0, 1, 2, 4, 6, 13, 14]
#: Shown until the book's faces arrive. The book's prose is 1.17 times as wide in Book Serif as in
#: Times, and so on. At these sizes the lines break alike, and the page does not jump.
_STAND_INS = "".join(
    f'@font-face{{font-family:"{family} Stand-in";src:local("{usual}"),local("{free}");'
    f"size-adjust:{size};unicode-range:U+20-7E}}"
    for family, usual, free, size in [
        ("Serif", "Times New Roman", "Liberation Serif", "117%"),
        ("Sans", "Arial", "Liberation Sans", "94%"),
    ]
)


def cut(whole: Path, woff2: Path, characters: Iterable[str]) -> None:
    """Keeps the licence notice, and of the font's features those that the styles use."""
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    font = TTFont(whole, recalcTimestamp=False)
    options = subset.Options(name_IDs=_NAMES, layout_features=["kern", "tnum"], hinting=False)
    cutter = subset.Subsetter(options)
    cutter.populate(text="".join(characters))
    cutter.subset(font)
    font.flavor = "woff2"
    font.save(woff2)


def keep_only(woff2: Path, characters: Iterable[str]) -> None:
    """Writes the file anew from the whole TrueType font beside it."""
    cut(woff2.with_suffix(".ttf"), woff2, characters)


def write_faces(book: Path, static: Path) -> None:
    (static / "fonts").mkdir()
    for package, faces in FACES.values():
        source = book / "node_modules" / "@fontsource" / package
        shutil.copyfile(source / "LICENSE", static / "fonts" / f"{package}-LICENSE")
        for face in faces:
            woff2 = static / "fonts" / f"{package}-{face}.woff2"
            cut(source / "files" / f"{package}-latin-{face}.woff2", woff2, _CHARACTERS)
            edition.seal(woff2)


def rules(static: Path, way: str = "") -> str:
    """For the faces that have been written. Until one arrives, the text shows in the system's."""
    written = "".join(
        f'@font-face{{font-family:"{family}";font-weight:{face.replace("-", ";font-style:")};'
        f"font-display:swap;src:url({way}fonts/{file.name})}}"
        for family, (package, faces) in FACES.items()
        for face in faces
        for file in static.glob(f"fonts/{package}-{face}.*")
    )
    return written and written + _STAND_INS
