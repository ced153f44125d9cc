# nngrade builds this on first use. The packages come first, so that a new nngrade rebuilds only the last steps.
FROM debian:trixie-slim
ARG PACKAGES=default-jdk-headless
RUN mkdir -p /usr/share/man/man1 && apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends libseccomp2 python3-venv $PACKAGES \
    && rm -rf /var/lib/apt/lists/*

# Programs run as a throwaway user. Without Landlock, only file modes keep that user from our code and our packages.
WORKDIR /opt/nngrade
COPY requirements.txt constraints.txt ./
RUN python3 -m venv venv && venv/bin/pip install --no-cache-dir -r requirements.txt -c constraints.txt \
    && find venv/lib/python*/site-packages -mindepth 1 -maxdepth 1 ! -name numpy ! -name numpy.libs -exec chmod go= {} +
COPY lib lib
ENV PYTHONPATH=/opt/nngrade/lib NNGRADE_CACHE=/opt/nngrade/cache PYTHONUTF8=1
RUN venv/bin/python -m compileall -q lib && chmod 700 lib
# Builds the Java drivers, so that no run waits for them.
RUN ! command -v javac || venv/bin/python -c "from nngrade.languages.java.jdk import find_jdk; find_jdk().command('Driver')"

# The engine makes some of these folders anew at each start, open to all.
ENTRYPOINT ["sh", "-c", "chmod o-w /tmp /var/tmp /dev/shm /dev/mqueue /run/lock 2>/dev/null; exec venv/bin/python \"$@\"", "sh"]
