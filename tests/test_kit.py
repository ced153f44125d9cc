import json
import os
import re
import zipfile

import pytest
import tomli

from nngrade.assignments.registry import samples
from nngrade.basics.disk import files_under, package_folder
from support import ROOT, as_zip, nngrade, sample

FILED = tomli.loads((samples("hebb").parent / "grades.toml").read_text())


def make_kit(assignment, folder):
    nngrade("handout", assignment, "--out", folder / "kit.zip")
    zipfile.ZipFile(folder / "kit.zip").extractall(folder / "my kit")
    return folder / "my kit"


@pytest.mark.parametrize("kind", ["hebb", "neuralnet", "perceptron"])
def test_the_kit_holds_no_solution_and_no_secret(kind, tmp_path):
    nngrade("init", kind, tmp_path / "course")
    kit = files_under(make_kit(tmp_path / "course", tmp_path))
    everything = b"".join(kit.values())
    seed = re.search(r"seed = (\d{9,})", (tmp_path / "course" / "assignment.toml").read_text())[1]
    solutions = files_under(package_folder("nngrade_reference")) | files_under(samples(kind))

    assert seed.encode() not in everything
    assert not [
        path
        for path, code in solutions.items()
        if path.endswith((".py", ".java")) and len(code) > 99 and code in everything
    ]
    assert not [path for path in kit if re.search("reference|fixtures|similarity|integrity", path)]
    assert {"README.md", "handout.md", "install.sh", "check.bat"} <= kit.keys()
    assert any(path.startswith("starter/") for path in kit)


def test_the_kit_installs_alone_and_agrees_with_grade(tmp_path):
    kits = {kind: make_kit(kind, tmp_path / kind) for kind in FILED}
    ours = ("VIRTUAL_ENV", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
    outside = {name: value for name, value in os.environ.items() if name not in ours}
    outside["PIP_COMPILE"] = "0"  # half of the time to install
    outside["PATH"] = os.pathsep.join(p for p in outside["PATH"].split(os.pathsep) if str(ROOT) not in p)

    def run(kind, script, *arguments, expect=0):
        return nngrade(*arguments, command=["sh", kits[kind] / script], expect=expect, env=outside, cwd=tmp_path).stdout

    assert "Install the checker first" in run("hebb", "check.sh", "x.zip", expect=2)
    assert "Done." in run("hebb", "install.sh")
    for kind in kits.keys() - {"hebb"}:
        (kits[kind] / "checker" / ".venv").symlink_to(kits["hebb"] / "checker" / ".venv")

    for kind, filed in FILED.items():
        with_a_cause = [name for name in filed if "cause" in filed[name]]
        for name in filed.keys() & {"right-java", "right-python-numpy", with_a_cause[0], with_a_cause[-1]}:
            expected = filed[name]
            (tmp_path / "my work.zip").write_bytes(as_zip(sample(kind, name)))
            perfect = name.startswith("right") and expected.get("files", 15) == 15
            grade = json.loads(run(kind, "check.sh", "my work.zip", "--json", expect=int(not perfect)))
            results = next(criterion for criterion in grade["criteria"] if criterion["id"] == "results")
            assert (results["score"] == results["max_score"]) == name.startswith("right"), name
            assert next((f["cause"] for f in grade["findings"] if f["cause"]), None) == expected.get("cause"), name
    assert "Only a person can check" in run(
        "hebb", "check.sh", kits["hebb"] / "starter", "--html", "report.html", expect=1
    )
    assert "Fix this first" in (tmp_path / "report.html").read_text()


def test_a_missing_python_is_explained(tmp_path):
    kit = make_kit("neuralnet", tmp_path)
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "dirname").symlink_to("/usr/bin/dirname")
    said = nngrade(command=["/bin/sh", kit / "install.sh"], env={"PATH": str(tmp_path / "bin")}, expect=2).stdout
    assert "even if you write Java" in said
