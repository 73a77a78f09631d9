# Where each installer puts Karmada. Its patterns and requests are in the karmada-* folders.
products:
  - id: karmada
    title: Karmada
    names: 'karmada'
    repos: 'karmada'
    any_mention: true
    plain_kubernetes: false  # its API server, etcd and scheduler are not the cluster's
    version_command: '{{karmadactl}} version'
    versions:
      - 'karmada-(?:controller-manager|scheduler|webhook|agent|operator|aggregated-apiserver|search) version[^{]{0,30}\{(?:Major:"\d*", Minor:"[\d+]*", )?GitVersion:"{{version}}'
      - 'karmada\W{0,3}(?:version|版本)\W{0,8}(?:karmada\W{1,3})?(?:release-)?{{version}}'
      - 'karmada(?:ctl)? version[^{]{0,30}\{(?:Major:"\d*", Minor:"[\d+]*", )?GitVersion:"{{version}}'
      - 'karmada(?:ctl| CLI)\W{0,3}(?:version|版本)\W{0,8}{{version}}'
      - 'karmada-(?:controller-manager|scheduler|webhook|agent|operator|aggregated-apiserver):{{version}}'
      - '\bkarmada(?:ctl)?[ :(]{1,2}{{version}}'
      - 'karmada\W{0,3}(?:version|版本)\W{0,8}(?P<version>master|latest|main)\b'
    installs:
      - id: operator
        names: 'karmada[- ]operator|operator\.karmada\.io|planner\.go|karmada CR\b|(?:by|with|via|using|用) ?(?:the )?operator'
        outranks: [helm]  # the operator itself comes as a chart
      - id: local-up
        names: 'local-up-karmada|local-up\b|--context[= ]karmada-host'
      - id: remote-up
        names: 'remote-up'
      - id: init
        names: 'karmada(?:ctl)?`? init\b|cmdinit|deploy\.go:\d+\] (?:kubeconfig file|karmada apiserver ip)'
        ran: '^karmadactl init --'
      - id: helm
        names: '\bhelm\b|charts/karmada|\bchart\b'
      - id: binary
        names: 'binary install|二进制|karmada-[a-z-]+\.service|karmada-[a-z-]+\[\d+\]:'
        systemd: true
    namespace:
      - value: '{{given}}'
        when: [{signal: command, where: {program: ^karmadactl$, verb: ^init$, --namespace: '(?P<given>.+)'}}]
      - value: '{{given}}'
        when: ['\bkarmada="(?P<given>[a-z0-9-]+)/[a-z0-9-]+"']
      - value: '{{given}}'
        when: [{signal: object, where: {kind: ^Karmada$, namespace: '(?P<given>.+)'}}]
      - value: '{{given}}'
        when:
          - fact: {install: ^helm$}
          - {signal: command, where: {program: ^helm$, verb: '^(?:install|upgrade)$', --namespace: '^(?P<given>[\w-]+)$'}}
      - value: karmada-system
    prefix:
      - value: '{{given}}'
        when:
          - signal: pod
            where:
              component: ^karmada-
              pod: '^(?P<given>.+?)-(?:aggregated-apiserver|apiserver|(?:kube-)?controller-manager|scheduler|webhook|etcd)-'
            except: {component: ^karmada-kube-}
      # The operator appends -karmada to its resource's name, unless the name has that word.
      - value: '{{given}}'
        when:
          - fact: {install: ^operator$}
          - any:
              - '\bkarmada="[a-z0-9-]+/(?P<given>[a-z0-9-]*karmada[a-z0-9-]*)"'
              - {signal: object, where: {kind: ^Karmada$, name: '(?P<given>.*karmada.*)'}}
      - value: '{{given}}-karmada'
        when:
          - fact: {install: ^operator$}
          - any:
              - '\bkarmada="[a-z0-9-]+/(?P<given>[a-z0-9-]+)"'
              - {signal: object, where: {kind: ^Karmada$, name: '(?P<given>.+)'}}
      - value: '{{helm_release}}'
        when: [fact: {install: ^helm$}]
    kubectl: '{{kubectl_host}}'
    values:
      kubectl_host:
        - value: kubectl --kubeconfig ~/.kube/karmada.config --context karmada-host
          when: [fact: {install: ^local-up$}]
        - value: kubectl
      kubectl_karmada:
        - value: kubectl --kubeconfig {{karmada_kubeconfig}} --context karmada-apiserver
          when: [fact: {install: -up$}]
        - value: kubectl --kubeconfig {{karmada_kubeconfig}}
      karmadactl:
        - value: kubectl karmada
          when: [{signal: command, where: {plugin: .}}]
        - value: karmadactl
      karmada_kubeconfig:
        - value: '~{{path}}'
          when: [{signal: command, where: {--kubeconfig: '^~(?P<path>[\w./-]*karmada[\w.-]*)$'}, except: {--kubeconfig: host}}]
        - value: '{{path}}'
          when: [{signal: command, where: {--kubeconfig: '^(?P<path>[\w./-]*karmada[\w.-]*)$'}, except: {--kubeconfig: host}}]
        - value: '{{folder}}/karmada-apiserver.config'
          when:
            - fact: {install: ^init$}
            - {signal: command, where: {program: ^karmadactl$, verb: ^init$, --karmada-data: '^(?P<folder>.+?)/*$'}}
        - value: /etc/karmada/karmada-apiserver.config
          when: [fact: {install: ^init$}]
        - value: ~/.kube/karmada.config
          when: [fact: {install: -up$}]
        - value: <karmada-kubeconfig>
      karmada_namespace: '{{product_namespace}}'
      helm_release:
        - value: '{{release}}'
          when: [{signal: command, where: {program: ^helm$, verb: '^(?:install|upgrade)$', arguments: '^(?P<release>[\w.-]+) '}}]
        - value: karmada
          when: [fact: {install: .}]
        - value: <release>
    ask: [karmada-version, karmada-install, karmada-pods]

components:
  - id: karmada-apiserver
    runs: karmada
    names: 'karmada[ -]?api[ -]?server|\bapi[ -]?server\b'
    pods: 'karmada(?:-[a-z0-9]+)?-apiserver-|^[a-z0-9]+-apiserver-[a-z0-9]+-[a-z0-9]{5}$'
    prints: 'external host was not specified'
    start_order: 6
  - id: karmada-aggregated-apiserver
    runs: karmada
    names: '(?:karmada[ -])?aggregated?[ -]?api[ -]?server'
    pods: 'aggregated-apiserver-'
    prints: 'karmada-aggregated-apiserver version|request-header-client-ca-file'
  - id: karmada-controller-manager
    runs: karmada
    names: 'karmada[ -]?controll?er(?:[ -]manager)?|\bcontroller[ -]?manager'
    pods: '-controller-manager-'
    prints: 'controller manager exits unexpectedly|\b(?:detector|(?:binding|execution|cluster|status|namespace_sync)_controller|objectwatcher)\.go:|karmada-controller-manager version'
  - id: karmada-kube-controller-manager
    runs: karmada
    names: '(?:karmada-)?kube-controller-manager'
    pods: 'kube-controller-manager-'
    workload:
      - {value: deployment/kube-controller-manager, when: [fact: {install: ^init$}]}
    unit:
      - {value: kube-controller-manager, when: [fact: {install: ^binary$}]}
  - id: karmada-scheduler
    runs: karmada
    names: 'karmada[ -]?scheduler|\bscheduler\b'
    pods: 'karmada(?:-[a-z0-9]+)?-scheduler-'
    prints: '\b(?:generic_)?scheduler\.go:|karmada-scheduler version'
  - id: karmada-scheduler-estimator
    runs: karmada
    names: '(?:karmada-)?(?:scheduler-?)?estimator'
    pods: 'karmada-scheduler-estimator-'
    workload: 'deployment/karmada-scheduler-estimator-{{member|<member>}}'
  - id: karmada-descheduler
    runs: karmada
    names: '(?:karmada-)?descheduler'
    pods: '-descheduler-'
  - id: karmada-webhook
    runs: karmada
    names: 'karmada[ -]webhook'
    pods: 'karmada(?:-[a-z0-9]+)?-webhook-'
    prints: 'karmada-webhook version'
  - id: karmada-search
    runs: karmada
    names: 'karmada[ -]search|\bsearch\b'
    pods: 'karmada(?:-[a-z0-9]+)?-search-'
  - id: karmada-metrics-adapter
    runs: karmada
    names: '(?:karmada-)?metrics[ -]adapter'
    pods: '-metrics-adapter-'
  - id: karmada-agent
    runs: karmada
    names: 'karmada[ -]agent|\bagent\b'
    pods: 'karmada-agent-'
    prints: '\bagent\.go:'
    namespace: karmada-system
    kubectl: kubectl --kubeconfig <member-kubeconfig>
  - id: karmada-operator
    runs: karmada
    names: 'karmada[ -]operator'
    pods: 'karmada-operator-'
    prints: '\bplanner\.go:|controllerGroup="operator\.karmada\.io"'
    namespace: karmada-system
  - id: karmada-etcd
    runs: karmada
    names: '(?:karmada-)?etcd'
    pods: '(?:^|-)etcd-\d$'
    prints: '"caller":"(?:etcdserver|etcdmain|embed)/'
    workload:
      - {value: 'statefulset/{{product_prefix}}-etcd', when: [fact: {install: ^operator$}]}
      - value: statefulset/etcd
    unit:
      - {value: etcd, when: [fact: {install: ^binary$}]}
    start_order: 2
