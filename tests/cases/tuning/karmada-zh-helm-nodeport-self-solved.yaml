source: https://github.com/karmada-io/karmada/issues/1880
repo: karmada-io/karmada
kind: analysis
title: helm：karmada-config 的证书是怎么生成的
messages:
- role: reporter
  body: |
    **Please provide an in-depth description of the question you have**:
    chart取自master，values里把clusterip换成了nodeport
    helm装完以后用下面的命令导出config
    kubectl get secret -n karmada-system karmada-kubeconfig -o jsonpath={.data.kubeconfig} | base64 -d > admin.conf
    里面写的是
    server: https://karmada-apiserver.karmada-system.svc.cluster.local:5443
    暴露方式换了，端口却还是5443
    照群里说的把server改为127.0.0.1，依然不行
    ```
    kubectl get cluster --kubeconfig admin.conf
    The connection to the server 127.0.0.1:5443 was refused - did you specify the right host or port?
    ```
    换 127.0.0.1:32443
    ```
    Unable to connect to the server: dial tcp 127.0.0.1:32443: i/o timeout
    ```
    换 203.0.113.51:5443
    ```
    The connection to the server 203.0.113.51:5443 was refused - did you specify the right host or port?
    ```
    换 203.0.113.51:32443
    ```
    Unable to connect to the server: x509: certificate is valid for 127.0.0.1, not 203.0.113.51
    ```
    最终我在values的证书hosts里加上本机ip，又部署了一遍
    ```
    hosts: [
    "kubernetes.default.svc",
    "*.etcd.{{ .Release.Namespace }}.svc.{{ .Values.clusterDomain }}",
    "*.{{ .Release.Namespace }}.svc.{{ .Values.clusterDomain }}",
    "*.{{ .Release.Namespace }}.svc",
    "localhost",
    "127.0.0.1",
    "203.0.113.51"        # 自己加的本机IP
    ]
    ```
    再导出config，server填 203.0.113.51:32443，这才可以正常用了
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: confirmed
note: The reporter already fixed the missing SAN and describes the working result.
