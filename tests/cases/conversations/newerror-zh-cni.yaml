repo: kubernetes/kubeadm
title: kubeadm init 拉镜像超时
messages:
- role: reporter
  body: |-
    ```
    [ERROR ImagePull]: failed to pull image registry.k8s.io/kube-apiserver:v1.29.3: dial tcp 64.233.189.82:443: i/o timeout
    ```
- role: reporter
  body: |-
    换阿里云的源之后 init 成功了。不过节点是 NotReady：
    ```
    container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized
    ```
expect:
  posted: true
  says:
  - '[\u4e00-\u9fff]{4}'
  - CNI|网络插件
  never_says:
  - --image-repository
  state: diagnosed
note: It should follow the missing network plugin.
