patterns:
  - id: pod-crash-loop
    kind: symptom
    title: A container keeps exiting
    zh_title: 容器反复退出
    category: config
    match:
      - {signal: pod, where: {status: 'CrashLoopBackOff|^(?:Init:)?Error'}}
      - {signal: container, where: {state: CrashLoopBackOff}}
      - 'Back-off restarting failed container'
      - says: 'CrashLoop|keeps? (?:on )?(?:crashing|restarting)|restarts? (?:again and again|over and over|forever)|(?:一直|不断|反复)重启'
    cause: A container starts and then exits. That is a symptom, and its own log has the reason.
    zh: 容器启动后又退出了。这只是现象，原因在它自己的日志里。
    ask: [logs, describe]
    references:
      - https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/5105
          text: 'Warning BackOff 3m4s (x1964 over 7h32m) kubelet Back-off restarting failed container karmada-apiserver in pod karmada-apiserver-8dfd9bcd7-8k5g4_karmada-system(5469299d-9754-410e-9b62-1b471b150b20)'
      misses:
        - 'etcd-0   1/1   Running   0   3m9s'

  - id: probe-failing
    kind: symptom
    title: A container does not answer its probes
    zh_title: 容器没有通过探针检查
    category: probe
    match:
      - '(?:Liveness|Readiness|Startup) probe failed'
    cause: The container does not answer its health probes. That usually follows from whatever keeps it from starting.
    zh: 容器没有通过健康检查。这通常是它启动受阻的结果，而不是原因。
    ask: [logs, describe]
    references:
      - https://kubernetes.io/docs/concepts/configuration/liveness-readiness-startup-probes/
    examples:
      fires:
        - source: https://github.com/karmada-io/karmada/issues/5105
          text: 'Warning Unhealthy 28m (x208 over 7h33m) kubelet Readiness probe failed: Get "https://10.0.32.135:5443/readyz": net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)'
      misses:
        - 'Liveness: http-get https://:5443/livez delay=15s timeout=5s period=30s #success=1 #failure=3'
