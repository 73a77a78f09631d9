patterns:
  - id: csr-approved-but-not-signed
    title: The request is approved, but nothing signs it
    category: config
    match:
      - {says: '(?:\bcsr\b|signing request).{0,30}approved.{0,40}(?:(?:not|n.t|never) (?:\w+ )?(?:issued|signed)|no certificate|certificate (?:field )?is empty)'}
      - {signal: row, where: {condition: '^Approved$', columns: 'requestor'}}
    unless:
      - {fact: {product: 'karmada'}}
    cause: >-
      Approval does not issue a certificate. kube-controller-manager signs it, and only if it is running with
      `--cluster-signing-cert-file` and `--cluster-signing-key-file` and the `signerName` is one of its own.
    zh: CSR 批准后由 kube-controller-manager 签发。请检查它是否在运行、是否设置了 --cluster-signing-cert-file 和 key，以及 signerName。
    fix:
      - text: Set both flags to the cluster's CA, and look for the signer's errors.
        command: '{{logs:kube-controller-manager}}'
      - text: >-
          For a user, request `kubernetes.io/kube-apiserver-client`. A custom signer needs its own controller, and
          managed clusters may not sign every kind.
    ask: ['logs:kube-controller-manager']
    references:
      - https://github.com/kelseyhightower/kubernetes-the-hard-way/blob/1.15.3/docs/08-bootstrapping-kubernetes-controllers.md
      - https://github.com/k3s-io/k3s/issues/524
    examples:
      fires:
        - 'My CSR is approved but no certificate is issued.'
      misses:
        - 'The CSR is approved and issued, but the kubelet fails.'

  - id: csr-does-not-fit-signer
    title: The request breaks its signer's rules
    category: certificate
    match:
      - 'SignerValidationFailure|subject organization is not system:nodes|subject common name does not begin with system:node:|\bApproved,Failed\b'
    explains: [csr-approved-but-not-signed]
    cause: >-
      Each built-in `signerName` signs only certain subjects and usages. `kubernetes.io/kubelet-serving` needs
      `O=system:nodes` and a CN that starts with `system:node:`, and `kubernetes.io/kube-apiserver-client` does not
      allow `server auth`.
    zh: CSR 的 subject 或 usages 不符合 signerName 的要求。请查看 status.conditions 并重新提交。
    fix:
      - text: Read the reason.
        command: kubectl get csr <name> -o jsonpath='{.status.conditions}'
      - text: >-
          For a user, request `kubernetes.io/kube-apiserver-client` with `client auth`. For a webhook or other server,
          issue the certificate from your own CA or with cert-manager.
    references:
      - https://github.com/kubernetes/kubernetes/issues/99504
      - https://github.com/kubernetes/website/pull/24405
    examples:
      fires:
        - source: https://github.com/kubernetes/website/pull/24405
          text: 'my-svc.my-namespace   8m34s   kubernetes.io/kubelet-serving   system:admin   Approved,Failed'
      misses:
        - 'my-svc.my-namespace   6m59s   kubernetes.io/kubelet-serving   system:admin   Approved,Issued'

  - id: kubelet-csr-not-approved
    title: Nobody approves the kubelet's certificate request
    category: auth
    fallback: true
    match:
      - '\bcsr-\S+ .*(?:system:(?:node|bootstrap):\S+|kubelet-bootstrap) (?:\S+ )?Pending$'
      - 'Certificate request was not signed: timed out'
    unless:
      - {fact: {product: 'karmada'}}
    explains: [wait-timed-out, kubelet-cannot-register]
    cause: >-
      kube-controller-manager approves a kubelet's client certificate signing request (CSR) only if RBAC allows the
      requester to have one. It never approves those for `kubernetes.io/kubelet-serving`.
    zh: kubelet 的 CSR 没有被批准。客户端证书需要自动批准的 RBAC 绑定，serving 证书需要手动或由 approver 批准。
    fix:
      - text: Approve the requests that really come from your nodes with `kubectl certificate approve NAME`.
        command: kubectl get csr
      - text: >-
          For automatic approval, check that the controller manager runs, and bind
          `system:certificates.k8s.io:certificatesigningrequests:nodeclient` to the bootstrap group and
          `…:selfnodeclient` to `system:nodes`. With kubeadm, `kubeadm init phase bootstrap-token` does that.
    references:
      - https://github.com/kubernetes/kubernetes/issues/51966
      - https://github.com/kubernetes/kubernetes/issues/73952
    examples:
      fires:
        - source: https://github.com/kubernetes/kubernetes/issues/73952
          text: 'csr-wnqr9   35m     system:node:10.0.0.5   Pending'
      misses:
        - 'csr-wnqr9   35m     system:node:10.0.0.5   Approved,Issued'
