#!/bin/sh
cd "$(dirname "$0")" || exit 2
for python in python3 python python3.14 python3.13 python3.12 python3.11 python3.10; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null; then
        exec "$python" checker/install.py
    fi
done
echo "The checker is a Python program, so it needs Python 3.10 or later, even if you write Java."
echo "Install it from https://www.python.org/downloads/, open a new terminal, and try again."
exit 2
