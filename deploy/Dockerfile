# From the repository's root: docker build -f deploy/Dockerfile -t kubetriage .
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
# "[ocr]" adds the reading of screenshots.
ARG EXTRAS=""
ENV XDG_CACHE_HOME=/opt/kubetriage/cache
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY handlers handlers
COPY knowledge knowledge
RUN python3 -m venv /opt/kubetriage \
    && /opt/kubetriage/bin/pip install --quiet --no-cache-dir -c constraints.txt ".${EXTRAS}" \
    && /opt/kubetriage/bin/pip uninstall --quiet --yes pip setuptools
# The root is read-only at run time, so the checked packs are cached now, and the embedding model is fetched.
RUN /opt/kubetriage/bin/kubetriage patterns list > /dev/null \
    && /opt/kubetriage/bin/kubetriage docs model \
    && chmod -R a+rX /opt/kubetriage

FROM ${BASE}
ARG EXTRAS=""
# OpenCV, which the OCR engine uses, links against these.
RUN if [ -n "${EXTRAS}" ]; then apt-get update && apt-get install -y --no-install-recommends libgl1 libglib2.0-0 \
    && rm -r /var/lib/apt/lists; fi
RUN install -d -o 65532 -g 65532 /data
COPY --from=build /opt/kubetriage /opt/kubetriage
ENV PATH=/opt/kubetriage/bin:$PATH XDG_CACHE_HOME=/opt/kubetriage/cache
USER 65532:65532
# SQLite's default path is relative, so the database is /data/kubetriage.db.
WORKDIR /data
EXPOSE 8080
ENTRYPOINT ["kubetriage"]
CMD ["serve", "--host", "0.0.0.0", "--json"]
