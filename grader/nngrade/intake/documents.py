"""Finds what may be a flowchart or pseudocode. A person decides whether it is."""

import re
from collections.abc import Mapping

from nngrade.intake.handin import DOCUMENTS, plain_name

NOT_PROSE = re.compile(r"([st]\d+[ij]|w|y_?out.*|.*_data|requirements)\.txt|.*\.(java|py)\.txt")
LIKELY = re.compile("flow|chart|pseudo|diagram|algorithm|logic", re.IGNORECASE)


def find_documents(files: Mapping[str, bytes]) -> list[str]:
    """The likeliest first."""
    found = [path for path, data in files.items() if data.strip() and _is_document(plain_name(path), data)]
    return sorted(found, key=lambda path: (not LIKELY.search(path.rpartition("/")[2]), path))


def _is_document(name: str, data: bytes) -> bool:
    if name.endswith(DOCUMENTS):
        return True
    if NOT_PROSE.fullmatch(name):
        return False
    start = data[:2000]
    is_words = len(re.findall(rb"[A-Za-z]", start)) > len(re.findall(rb"\d", start))
    is_code = name.endswith((".java", ".py", ".pyw", ".ipynb", ".iml"))
    return is_words and (name.endswith((".txt", ".md")) or (bool(LIKELY.search(name)) and not is_code))
