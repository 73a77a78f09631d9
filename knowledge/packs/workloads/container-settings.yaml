patterns:
  - id: secret-value-ends-in-newline
    title: A Secret's value ends in a line break
    category: config
    match:
      - 'invalid header field value (?:for "?(?:Authorization|[\w-]*(?:key|token))|"Bearer |"[^"]*\\n")'
      - says: 'secrets?\b.{0,50}(?:trailing|extra|includes?|ending|appended) (?:a )?(?:new ?line|space)|(?:new ?line|space) is appended.{0,30}secret'
    unless:
      - 'Unable to connect to the server'
    explains: [pod-crash-loop]
    cause: >-
      Kubernetes passes a Secret's bytes unchanged. `echo VALUE | base64`, or a file saved by an editor, adds a line
      break, which no HTTP header may hold and which makes a password wrong.
    zh: Secret 的值末尾带了换行（echo 未加 -n）。请重新创建并重启 Pod。
    fix:
      - text: Create the Secret again with `--from-literal`, `stringData` or `echo -n`, and restart the pod.
    ask: [describe, logs]
    references:
      - https://github.com/kiali/kiali/issues/3021
      - https://github.com/kubernetes/kubernetes/issues/23404
      - https://github.com/kubernetes-sigs/external-dns/issues/5400
    examples:
      fires:
        - source: https://github.com/kiali/kiali/issues/3021
          text: 'net/http: invalid header field value "Bearer TOKEN\n" for key Authorization'
      misses:
        - 'Authorization: Bearer TOKEN'

  - id: container-variable-not-expanded
    title: A variable in the container's command is not expanded
    category: config
    fallback: true
    match:
      - '(?:invalid|pars\w+|lookup|unknown host|resolve)\b.{0,40}["'' ]\$(?:\{[A-Z_]{4,}\}|\([A-Z_]{4,}\))'
      - says: '(?:env\w*(?: var\w*)?|variables?|\$\(\w+\)) (?:is |are )?(?:not|n.t) (?:being |getting )?(?:expand|replac|substitut|interpolat)\w* in (?:the )?(?:args|command)'
    needs:
      - any:
          - '\bpods?\b|\bargs:|CrashLoop'
          - says: '\bpods?\b|\bargs:|CrashLoop'
    unless:
      - pattern: hard-way-empty-variable
      - pattern: image-name-invalid
    explains: [pod-crash-loop, name-does-not-resolve]
    cause: >-
      No shell runs a container's `command` and `args`. Kubernetes replaces only `$(NAME)`, and only with a variable
      of the container's own `env` or `envFrom`. `${NAME}` and unknown names stay as they are.
    zh: command/args 不经过 shell，只支持 $(NAME) 且变量须在 env 中定义。请改写，或用 sh -c 执行。
    fix:
      - text: >-
          Write `$(NAME)` and define it under `env`, or run the command through `sh -c`. If the text is a placeholder
          in a manifest or a configuration file, fill it in before applying.
    ask: [describe, logs]
    references:
      - https://github.com/hashicorp/consul-helm/issues/364
      - https://github.com/kubernetes/kubernetes/issues/57726
      - https://github.com/equinor/sdp-flux/pull/114
    examples:
      fires:
        - source: https://github.com/hashicorp/consul-helm/issues/364
          text: |
            But pod start failed and output error like this:

            * advertise_addr: invalid ip address: "${POD_IP}"

      misses:
        - 'pod args: --advertise=$(POD_IP)'

  - id: container-open-files-limit-huge
    title: A huge open-files limit makes the program exhaust its memory
    category: runtime
    match:
      - all:
          - any:
              - pattern: container-oom-killed
              - says: 'OOM|out of memory|high memory|memory (?:usage|leak|exhaust)'
          - any:
              - '\b10737418(?:16|24)\b.*(?:nofile|open files)|(?:nofile|open files|ulimit).*\b1073741816\b'
              - all:
                  - says: 'haproxy|mysqld?\b|rpcbind'
                  - any:
                      - '\b(?:rhel|rocky(?: linux)?|alma(?:linux)?|centos stream) ?9|\bfedora\b|\barch linux'
                      - says: '\b(?:rhel|rocky(?: linux)?|alma(?:linux)?|centos stream) ?9|\bfedora\b|\barch linux'
    explains: [container-oom-killed, pod-crash-loop, container-killed-137]
    cause: >-
      With `LimitNOFILE=infinity` in the runtime's unit, containers on newer distributions get a limit of about a
      billion files. HAProxy, MySQL 5.7 and others allocate memory for each one at their start.
    zh: 运行时的 LimitNOFILE=infinity 使容器的文件数上限过大，部分程序启动即耗尽内存。请调小该值。
    fix:
      - text: >-
          Run `ulimit -n` in any container on that node. If it shows about a billion, set `LimitNOFILE=1048576` in a
          drop-in for containerd, restart it, and recreate the pod.
    ask: [describe, logs]
    references:
      - https://github.com/containerd/containerd/pull/7566
      - https://github.com/argoproj/argo-helm/issues/1958
      - https://github.com/kubernetes-sigs/kind/pull/760
    examples:
      fires:
        - text: 'On Rocky 9, haproxy is OOMKilled right at its start.'
      misses:
        - 'On Ubuntu, haproxy is OOMKilled under load.'

  - id: container-init-needs-root
    title: The image's init system needs rights that the pod takes away
    zh_title: 镜像的 init 系统需要被 Pod 去掉的权限
    category: config
    match:
      - 's6-[\w-]+: fatal: unable to (?:set(?:gid|uid)|set supplementary group list)|fatal: /run belongs to uid \d+ instead of \d+'
    explains: [pod-crash-loop, container-permission-denied]
    unless:
      - says: 'docker[- ]compose|docker run|systemctl'
    cause: >-
      The image starts through s6-overlay, which prepares `/run` and changes user by itself. The pod's
      `securityContext` runs it as another user, forbids privilege escalation or drops the capabilities for that.
    zh: 镜像的 s6-overlay 启动时需要切换用户，而 securityContext 去掉了所需权限。
    fix:
      - text: Use a variant of the image that is made to run without root.
        zh: 使用该镜像中专为非 root 运行制作的版本。
        where: cluster
        risk: change
      - text: Or let this container start as root, with the capabilities `CHOWN`, `SETUID` and `SETGID`.
        zh: 或者让这个容器以 root 启动，并带上 `CHOWN`、`SETUID` 和 `SETGID` 这几个 capability。
        where: cluster
        risk: change
        warning: The container then has more rights, and fails the `restricted` Pod Security level.
        zh_warning: 容器会拥有更多权限，且无法通过 `restricted` 级别的 Pod Security。
        confirm: '`kubectl get pods -n {{namespace}}` shows the pod Running and ready.'
        zh_confirm: '`kubectl get pods -n {{namespace}}` 显示 Pod 为 Running 且已就绪。'
    references:
      - https://github.com/kubeflow/website/issues/3666
      - https://github.com/just-containers/s6-overlay/issues/600
      - https://github.com/ionfury/homelab/pull/516
    examples:
      fires:
        - source: https://github.com/kubeflow/website/issues/3666
          text: 's6-overlay-suexec: fatal: unable to setgid to root: Operation not permitted'
      misses:
        - 's6-rc: info: service legacy-services successfully started'
