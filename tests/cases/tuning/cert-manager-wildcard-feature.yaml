source: https://github.com/cert-manager/cert-manager/issues/393
repo: cert-manager/cert-manager
kind: feature
title: ACME v2 with wildcard certificates has launched
messages:
- role: reporter
  body: "**Is this a BUG REPORT or FEATURE REQUEST?**:\nFEATURE REQUEST\n> Uncomment only one, leave it on its own line: \n>\n> /kind bug\n/kind feature\n\n**What happened**:\nPlease add wildcard support to cert-manager\nhttps://community.letsencrypt.org/t/acme-v2-and-wildcard-certificate-support-is-live/55579\n\n**What you expected to happen**:\ncert-manager supports wildcards\n\n**How to reproduce it (as minimally and precisely as possible)**:\n\n**Anything else we need to know?**:\n\n**Environment**:\n- Kubernetes version (use `kubectl version`):\n- Install tools:\n"
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: maintainer
note: Feature request in the bug template; closed as a duplicate.
