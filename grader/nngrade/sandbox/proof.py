"""Finds the strongest confinement that this host can be shown to enforce."""

import json
import os
import site
import sys
import sysconfig
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from nngrade.basics.disk import package_folder
from nngrade.basics.errors import GraderFault
from nngrade.sandbox.confined import ConfinedBox, Confinement
from nngrade.sandbox.landlock import all_but
from nngrade.sandbox.request import CONSOLE, Request

PROBE = "nngrade.sandbox.probe"
SYSTEM = "/lib /lib64 /usr/lib /usr/lib64 /etc/ld.so.cache /etc/localtime /usr/share/zoneinfo /dev/random /dev/urandom"


class NoConfinement(Exception):
    """Says why."""


@dataclass(frozen=True)
class Needs:
    """What a language's runtime must reach."""

    trees: Sequence[Path] = ()
    """Readable, but for any installed packages or secrets inside them."""
    packages: Sequence[Path] = ()
    """Readable, although they are installed packages."""
    listable: Sequence[Path] = ()
    modules: Sequence[str] = ()


def prove(
    needs: Sequence[Needs], secrets: Iterable[Path], *, for_office: bool = False
) -> tuple[Confinement, ConfinedBox]:
    """The confinement, and the box in which the probe failed to escape from it."""
    if sys.platform != "linux" or not hasattr(os, "fork"):
        raise NoConfinement("confinement needs Linux")
    ours, needs = package_folder("nngrade"), [_standard_library(), *needs]
    private = [ours / "__init__.py", *(path.resolve() for path in secrets)]
    hidden = {ours.parent, *private, *_installed_packages()}
    trees = {path.resolve() for path in [*map(Path, SYSTEM.split()), *(t for n in needs for t in n.trees)]}
    packages = [path for need in needs for path in need.packages]
    readable = (*all_but(trees, hidden), *packages)
    listable = tuple(path for need in needs for path in need.listable)
    modules = (PROBE, *(module for need in needs for module in need.modules))

    reasons = []
    for own_user, landlock in [(True, True), (False, True), (True, False)]:
        if own_user and os.geteuid() != 0:
            continue
        confinement = Confinement(own_user, landlock, readable, listable, modules, for_office)
        box = ConfinedBox(confinement)
        if not (flaws := _flaws(box, private, [*listable, *packages])):
            return confinement, box
        box.close()
        reasons.append(flaws[0])
    raise NoConfinement("; ".join(dict.fromkeys(reasons)))


def _standard_library() -> Needs:
    """Whatever we confine starts as Python, whose modules import others only when they come to need them."""
    library = Path(sysconfig.get_path("stdlib")).resolve()
    return Needs(trees=[library, *Path(sys.base_prefix, "lib").glob("*.so*")], listable=[library])


def _installed_packages() -> set[Path]:
    """This environment's and its base interpreter's, since either may hold a copy of our solutions."""
    folders = [*site.getsitepackages([sys.prefix, sys.base_prefix]), site.getusersitepackages()]
    return {Path(folder).resolve() for folder in folders}


def _flaws(box: ConfinedBox, secrets: list[Path], needed: list[Path]) -> list[str]:
    with tempfile.NamedTemporaryFile(prefix="nngrade-") as canary:
        outside = Path(canary.name + "-escaped")
        plan = {"secrets": [canary.name, *secrets], "needed": needed, "outside": outside}
        try:
            box.run(Request([json.dumps(plan, default=str)], cpu_seconds=5, memory_mb=64, disk_mb=1, module=PROBE))
            return list(json.loads(box.read(CONSOLE, 1 << 20) or b""))
        except (OSError, GraderFault) as error:
            return [getattr(error, "strerror", None) or str(error).rstrip(".")]
        except ValueError:
            return ["the launcher did not start"]
        finally:
            outside.unlink(missing_ok=True)
