#!/usr/bin/env bash
# Runs once, as root, when Gradescope builds the image.
set -euo pipefail
source "${AUTOGRADER:-/autograder}/source/environment.sh"
export DEBIAN_FRONTEND=noninteractive

apt-get update
apt-get install -y --no-install-recommends libseccomp2

# The image's default JDK is older than what students write, so take the newest that will install.
if grep -qx java "$AUTOGRADER/source/languages.txt"; then
    mkdir -p /usr/share/man/man1
    for jdk in $(apt-cache pkgnames openjdk- | grep -E '^openjdk-[0-9]+-jdk-headless$' | sort -rV); do
        if apt-get install -y --no-install-recommends "$jdk"; then
            javac=$(dpkg -L "$jdk" | grep '/bin/javac$')
            ln -sfn "${javac%/bin/javac}" "$JAVA_HOME"
            break
        fi
    done
fi

# Gradescope's own harness needs the system's python3 left as it is.
python3 -c 'import ensurepip' 2>/dev/null || apt-get install -y --no-install-recommends python3-venv
python3 -m venv "$PREFIX/venv"
"$PYTHON" -m pip install --no-cache-dir -r "$AUTOGRADER/source/requirements.txt" -c "$AUTOGRADER/source/constraints.txt"
"$PYTHON" -m compileall -q "$PYTHONPATH"
chmod -R go+rX "$PREFIX/venv"
find "$PREFIX"/venv/lib/python*/site-packages -mindepth 1 -maxdepth 1 ! -name numpy ! -name numpy.libs -exec chmod go= {} +

# This also builds the Java drivers and their archives, so that no submission waits for them.
shut_doors
"$PYTHON" -m nngrade.gradescope self-test "$AUTOGRADER"
