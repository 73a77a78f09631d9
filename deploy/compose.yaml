# From the repository's root: docker compose -f deploy/compose.yaml up --build --detach
# Settings go in kubetriage.env, in the root. Start it with the line KUBETRIAGE_MODE=draft. See docs/deploy.md.
name: kubetriage

services:
  kubetriage:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file:
      - path: ../kubetriage.env
        required: false
    ports:
      - 127.0.0.1:8080:8080 # put a TLS proxy before it
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop: [ALL]
    security_opt:
      - no-new-privileges:true
    init: true
    restart: unless-stopped
    stop_grace_period: 45s
    healthcheck:
      test: [CMD, python3, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8080/readyz', timeout=3)"]
      start_period: 30s

volumes:
  data:
