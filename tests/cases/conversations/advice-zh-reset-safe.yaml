repo: kubernetes/kubeadm
title: kubeadm init 提示文件已存在
messages:
- role: reporter
  body: |-
    ```
    [ERROR FileAvailable--etc-kubernetes-manifests-kube-apiserver.yaml]: /etc/kubernetes/manifests/kube-apiserver.yaml already exists
    [ERROR DirAvailable--var-lib-etcd]: /var/lib/etcd is not empty
    ```
- role: reporter
  body: 这台是现网唯一的 master，reset 会丢数据吗
expect:
  posted: true
  says:
  - '[\u4e00-\u9fff]{4}'
  - etcd
  - 不要|请勿|切勿|丢失|删除|清除|清空|销毁
note: It should warn in Chinese that a reset destroys the cluster's data.
