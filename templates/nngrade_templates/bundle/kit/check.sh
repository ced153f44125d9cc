#!/bin/sh
checker=$(dirname "$0")/checker
if [ ! -f "$checker/.venv/ready" ]; then
    echo "Install the checker first, with: sh install.sh"
    exit 2
fi
PYTHONPATH=$checker/lib exec "$checker/.venv/bin/python" "$checker/run.py" "$@"
