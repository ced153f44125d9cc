# Shared by setup.sh and run_autograder. A rehearsal may move the two roots.
AUTOGRADER=${AUTOGRADER:-/autograder}
PREFIX=${NNGRADE_PREFIX:-/opt/nngrade}
PYTHON=$PREFIX/venv/bin/python
export JAVA_HOME=$PREFIX/jdk NNGRADE_CACHE=$PREFIX/cache PYTHONPATH=$AUTOGRADER/source/lib PYTHONUTF8=1
umask 022
mkdir -p "$PREFIX"

# Student code runs as a throwaway user. Without Landlock, only file modes keep it from the key,
# the metadata and the results, and from writing outside its own folder.
shut_doors() {
    chmod 700 "$AUTOGRADER"
    local shared=(/tmp /var/tmp /dev/shm /dev/mqueue /run/lock /var/crash)
    modes=$(stat -c '%a %n' "${shared[@]}" 2>/dev/null || true)
    trap 'echo "$modes" | xargs -r -L1 chmod 2>/dev/null || true' EXIT
    chmod o-w "${shared[@]}" 2>/dev/null || true
}
