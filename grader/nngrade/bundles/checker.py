"""What both bundles hold: the code that checks one hand-in, an assignment with its key, and pinned needs.

The key is built here, so neither needs the reference or the generator.
"""

from importlib.metadata import requires

import tomli_w

from nngrade.assignments.assignment import CONFIG, SHIPPED_KEY, Assignment
from nngrade.assignments.handed_out import KIT_README
from nngrade.assignments.key import Key
from nngrade.assignments.registry import HOOKS
from nngrade.basics.disk import files_under, package_folder

Files = dict[str, bytes]

ACCOMMODATIONS = "accommodations.csv"
"""Only Gradescope's bundle holds it."""
STAFF_CODE = (
    "authoring/",
    "bundles/",
    "canvas/",
    "classroom/",
    "container/",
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
    "cli/publish",
    "cli/similarity",
)
STAFF_LIBRARIES = (
    "dateparser",
    "filelock",
    "flask",
    "httpx",
    "pillow",
    "pypdfium2",
    "pyyaml",
    "rich",
    "tomli-w",
    "xlsxwriter",
)


def checker_files(assignment: Assignment, key: Key, seed: int) -> Files:
    def is_needed(path: str) -> bool:
        _, package, inside = path.split("/", 2)
        is_anothers = package == HOOKS and not inside.startswith(("__init__", f"{assignment.config.kind}/"))
        return inside == KIT_README or not (inside.startswith(STAFF_CODE) or "/making/" in inside or is_anothers)

    code = {path: data for path, data in code_files().items() if is_needed(path)}
    return code | within("assignment", assignment_files(assignment, key, seed)) | requirement_files(STAFF_LIBRARIES)


def code_files() -> Files:
    """None holds a solution."""
    packages = ("nngrade", "nngrade_templates", HOOKS)
    return {f"lib/{name}/{path}": data for name in packages for path, data in files_under(package_folder(name)).items()}


def assignment_files(assignment: Assignment, key: Key, seed: int) -> Files:
    deadline = assignment.config.deadline
    deadline = deadline.model_copy(update={"accommodations": deadline.accommodations and ACCOMMODATIONS})
    config = assignment.config.model_copy(update={"seed": seed, "deadline": deadline})
    return {
        # Written anew, so that no comment of the instructor's, such as an old seed, goes with it.
        CONFIG: tomli_w.dumps(config.model_dump(exclude_none=True)).encode(),
        SHIPPED_KEY: key.model_copy(update={"inputs": assignment.inputs(seed)}).model_dump_json().encode(),
        **assignment.handed_out.files,
        **within("data", assignment.data),
    }


def requirement_files(left_out: tuple[str, ...] = ()) -> Files:
    needs = [need for need in requires("nngrade") or () if "extra ==" not in need and not need.startswith(left_out)]
    return {
        "requirements.txt": "".join(f"{need}\n" for need in needs).encode(),
        "constraints.txt": (package_folder("nngrade_templates") / "bundle" / "constraints.txt").read_bytes(),
    }


def scripts(bundle: str) -> Files:
    return files_under(package_folder("nngrade_templates") / "bundle" / bundle)


def within(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": data for path, data in files.items()}
