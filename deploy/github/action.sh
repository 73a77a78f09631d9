#!/usr/bin/env bash
# The steps of action.yml: `action.sh key|install|triage`. PYTHON is the interpreter, and DOCS the input of that name.
set -euo pipefail

source=$(cd "$(dirname "$0")/../.." && pwd)
home=$RUNNER_TEMP/kubetriage
# setup-python's interpreters find libpython by themselves only under /opt/hostedtoolcache.
LD_LIBRARY_PATH=$(dirname "$PYTHON")/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
export LD_LIBRARY_PATH XDG_CACHE_HOME=$home/cache

wanted=(-r "$source/deploy/github/requirements.txt")
if [[ ${DOCS:-} == true || -n ${KUBETRIAGE_DOCS:-} ]]; then wanted+=(bm25s numpy); fi
if [[ -n ${KUBETRIAGE_MODEL_URL:-} ]]; then wanted+=(bm25s numpy openai); fi

install() {
  "$PYTHON" -m pip --python "$home/bin/python" install --quiet --disable-pip-version-check --no-cache-dir \
    -c "$source/constraints.txt" "$@"
}

case $1 in
  key) # A virtual environment holds absolute paths, so they count too.
    "$PYTHON" - "$source" "$home" "${wanted[@]}" >>"$GITHUB_OUTPUT" <<'PYTHON'
import hashlib, pathlib, platform, sys
source = pathlib.Path(sys.argv[1])
digest = hashlib.sha256(repr((sys.executable, sys.version, platform.machine(), platform.libc_ver(), sys.argv[2:])).encode())
for part in ("bot/**/*", "handlers/**/*", "knowledge/**/*", "deploy/github/*", "constraints.txt", "pyproject.toml"):
    for path in sorted(filter(pathlib.Path.is_file, source.glob(part))):
        digest.update(str(path.relative_to(source)).encode() + path.read_bytes())
print(f"key=kubetriage-{digest.hexdigest()}")
PYTHON
    ;;
  install)
    "$PYTHON" -m venv --without-pip "$home"
    install "${wanted[@]}"
    install --no-deps "$source"
    "$home/bin/kubetriage" patterns list >/dev/null # checks the packs once, into the cache
    ;;
  triage)
    status=0
    "$home/bin/kubetriage" action || status=$?
    if [[ $status != 3 ]]; then exit $status; fi
    echo "Installing the rest of kubetriage for this run. If the repository's settings name docs, set the input docs: true."
    (unset GITHUB_TOKEN KUBETRIAGE_MODEL_KEY && install "$source")
    "$home/bin/kubetriage" action
    ;;
esac
