patterns:
  - id: helm-template-trims-line-break
    title: A template joins two lines of YAML
    category: config
    match:
      - 'invalid Yaml document separator|no matches for kind "\w+" in version ""'
    explains: [manifest-yaml-syntax]
    cause: >-
      The first line of a rendered document is damaged. Usually a trimming dash in the template (`-}}`) removes the
      line break after `---` or a comment, so `apiVersion` lands on that line. A byte order mark at the start of the
      file does the same.
    zh: 模板渲染后首行被破坏：多为 -}} 去掉了换行，或文件带 BOM。请用 helm template --debug 检查。
    fix:
      - text: Look at the first line of each rendered document.
        command: helm template <release> <chart> --debug
      - text: >-
          Remove the dash from the action before `apiVersion`, and save the file as UTF-8 without a byte order mark.
          For a published chart, try its latest release.
    references:
      - https://github.com/codecentric/helm-charts/issues/504
      - https://github.com/helm/helm/issues/4935
      - https://github.com/amikos-tech/chromadb-chart/issues/118
    examples:
      fires:
        - source: https://github.com/codecentric/helm-charts/issues/504
          text: '[ERROR] templates/secrets.yaml: unable to parse YAML: invalid Yaml document separator: apiVersion: v1'
        - source: https://github.com/helm/helm/issues/4935
          text: 'Error: validation failed: unable to recognize "": no matches for kind "Deployment" in version ""'
      misses:
        - '1 chart(s) linted, 0 chart(s) failed'

  - id: helm-lookup-without-cluster
    title: The chart's lookup finds nothing when it is only rendered
    category: config
    match:
      - all:
          - says: '\blookup\b.{0,40}(?:not work|n.t work|empty|nothing|\bnil\b)|(?:secrets?|passwords?).{0,30}(?:regenerat|re-generat|chang|rotat)\w*.{0,20}(?:every|each) (?:argo ?cd )?sync'
          - any:
              - says: 'argo|helm template|dry.run|kustomize'
              - {fact: {project: argo}}
    unless:
      - says: '(?:dns|name|host) lookup'
    cause: >-
      `lookup` needs a connection to the cluster. `helm template`, a client-side dry run and Argo CD have none, so it
      returns nothing: existing Secrets seem missing, and generated passwords change at each render.
    zh: helm template 和 Argo CD 渲染时不连集群，lookup 返回空。请在 values 中显式给出这些值。
    fix:
      - text: Give those values explicitly, or use a Secret of your own that the pods refer to by name.
      - text: To test with Helm 3.13 or later, pass `--dry-run=server`.
    ask: [helm-command-and-values]
    references:
      - https://github.com/argoproj/argo-cd/issues/20473
      - https://github.com/neo4j/helm-charts/issues/127
      - https://github.com/goharbor/harbor-helm/issues/1641
    examples:
      fires:
        - text: 'The lookup function is not working on argocd.'
      misses:
        - 'DNS lookup is not working.'

  - id: helm-number-in-scientific-notation
    title: Helm renders a large number in scientific notation
    category: config
    match:
      - says: 'scientific (?:notation|format)'
      - '(?:parsing|invalid|for input string|cannot unmarshal number).{0,40}\b\d(?:\.\d+)?e\+\d\d\b'
    needs:
      - any:
          - '\bhelm\b|\bchart\b'
          - says: '\bhelm\b|\bchart\b'
    explains: [pod-crash-loop, manifest-wrong-type]
    cause: Numbers in a values file are read as floating point, and a template prints large ones in the form `1e+06`.
    zh: values 中的大数字按浮点数处理，渲染成科学计数法。请加引号，或在模板中用 int64 转换。
    fix:
      - text: >-
          Quote the number in your values, or pass it with `--set-string`. In the template, pipe it through `int64`.
    ask: [helm-command-and-values]
    references:
      - https://github.com/argoproj/argo-cd/issues/6397
      - https://github.com/helm/helm-www/blob/main/docs/chart_best_practices/values.md
    examples:
      fires:
        - text: 'With helm, long numeric values come out in scientific format.'
      misses:
        - 'helm renders 1000 as a string.'
