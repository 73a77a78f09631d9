"""Whose log a file is, by where it lies.

The layouts are those of `kind export logs`, a node's /var/log, `kubectl cluster-info dump`, troubleshoot.sh and
must-gather.
"""

import re

_NAME = r"[a-z0-9][a-z0-9.-]{0,252}"
_POD_LOGS = (
    re.compile(rf"(?:^|/)(?P<pod>{_NAME})_(?P<namespace>{_NAME})_{_NAME}-[0-9a-f]{{64}}\.log"),
    re.compile(rf"(?:^|/)(?P<namespace>{_NAME})_(?P<pod>{_NAME})_[0-9a-f-]{{32,36}}/{_NAME}/\d+\.log"),
    re.compile(rf"(?:^|/)(?P<namespace>[a-z0-9-]{{1,63}})/(?P<pod>{_NAME})/logs[\w.-]{{0,100}}\.txt$"),
    re.compile(rf"(?:^|/)pods/logs/(?P<namespace>{_NAME})/(?P<pod>{_NAME})/{_NAME}\.log$"),
    re.compile(rf"(?:^|/)namespaces/(?P<namespace>{_NAME})/pods/(?P<pod>{_NAME})/(?:{_NAME}/){{2}}logs/[\w.]{{1,40}}$"),
)
_NAMED_LOG = re.compile(r"(?:^|/)([\w-]{1,63})\.log(?:[.-]\d+)?(?:\.gz)?$")


def source_of(path: str) -> str:
    """`NAMESPACE/POD`, or the bare name of a log file, which may be a program's. Empty if it is no log."""
    if pod := next(filter(None, (layout.search(path) for layout in _POD_LOGS)), None):
        return f"{pod['namespace']}/{pod['pod']}"
    return named[1].lower() if (named := _NAMED_LOG.search(path)) else ""
