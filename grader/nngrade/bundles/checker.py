"""What both bundles hold: the code that checks one hand-in, an assignment with its key, and pinned needs.

The key is built here, so neither needs the reference or the generator.
"""

import re
from importlib.metadata import requires

import tomli_w

from nngrade.assignments.assignment import CONFIG, SHIPPED_KEY, Assignment
from nngrade.assignments.handed_out import KIT_README
from nngrade.assignments.key import Key
from nngrade.assignments.registry import HOOKS
from nngrade.model.disk import files_under, package_folder

Files = dict[str, bytes]

ACCOMMODATIONS = "accommodations.csv"
"""Only Gradescope's bundle holds it."""
STAFF_CODE = (
    "authoring/",
    "bundles/",
    "classroom/",
    "drawing/",
    "lms/",
    "review/",
    "similarity/",
    "bundle/",
    "pages/staff/",
    "reports/integrity",
    "texts/",
    "cli/authoring",
    "cli/history",
    "cli/merge",
    "cli/similarity",
)
STAFF_LIBRARIES = re.compile("dateparser|filelock|flask|pillow|pypdfium2|pyyaml|rich|tomli-w|xlsxwriter")


def checker_files(assignment: Assignment, key: Key, seed: int) -> Files:
    code = {
        f"lib/{package}/{path}": data
        for package in ("nngrade", "nngrade_templates", HOOKS)
        for path, data in files_under(package_folder(package)).items()
        if not (path.startswith(STAFF_CODE) or "/making/" in path) or path == KIT_README
        if package != HOOKS or path.startswith(("__init__", f"{assignment.config.kind}/"))
    }
    deadline = assignment.config.deadline
    deadline = deadline.model_copy(update={"accommodations": deadline.accommodations and ACCOMMODATIONS})
    config = assignment.config.model_copy(update={"seed": seed, "deadline": deadline})
    needs = [need for need in requires("nngrade") or () if "extra ==" not in need and not STAFF_LIBRARIES.match(need)]
    return {
        **code,
        # Written anew, so that no comment of the instructor's, such as an old seed, goes with it.
        f"assignment/{CONFIG}": tomli_w.dumps(config.model_dump(exclude_none=True)).encode(),
        f"assignment/{SHIPPED_KEY}": key.model_copy(update={"inputs": assignment.inputs(seed)})
        .model_dump_json()
        .encode(),
        **within("assignment", assignment.handed_out.files),
        **within("assignment/data", assignment.data),
        "requirements.txt": "".join(f"{need}\n" for need in needs).encode(),
        "constraints.txt": (package_folder("nngrade_templates") / "bundle" / "constraints.txt").read_bytes(),
    }


def scripts(bundle: str) -> Files:
    return files_under(package_folder("nngrade_templates") / "bundle" / bundle)


def within(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": data for path, data in files.items()}
