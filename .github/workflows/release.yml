# A tag such as v0.1.0 becomes a release with the wheel, the chart and the image.
# The image is also pushed if the variable IMAGE (HOST/OWNER/NAME) is set, with the secret REGISTRY_PASSWORD or else the
# workflow's own token.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  release:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build the wheel and the chart
        run: |
          make dist
          test -f "dist/kubetriage-${GITHUB_REF_NAME#v}.tgz" || { echo "The tag is not the project's version."; exit 1; }
      - name: Build the image
        run: |
          docker build -f deploy/Dockerfile -t "kubetriage:${GITHUB_REF_NAME#v}" .
          docker save "kubetriage:${GITHUB_REF_NAME#v}" | gzip > "dist/kubetriage-${GITHUB_REF_NAME#v}-image.tar.gz"
      - name: Push the image
        if: vars.IMAGE != ''
        env:
          IMAGE: ${{ vars.IMAGE }}
          REGISTRY_USER: ${{ vars.REGISTRY_USER || github.actor }}
          REGISTRY_PASSWORD: ${{ secrets.REGISTRY_PASSWORD || github.token }}
        run: |
          docker login "${IMAGE%%/*}" --username "$REGISTRY_USER" --password-stdin <<< "$REGISTRY_PASSWORD"
          docker tag "kubetriage:${GITHUB_REF_NAME#v}" "$IMAGE:${GITHUB_REF_NAME#v}"
          docker push "$IMAGE:${GITHUB_REF_NAME#v}"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          (cd dist && sha256sum kubetriage-* > SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
