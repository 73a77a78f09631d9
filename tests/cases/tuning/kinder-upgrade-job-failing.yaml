source: https://github.com/kubernetes/kubernetes/issues/88336
repo: kubernetes/kubernetes
kind: task
title: '[Failing Test] kubeadm-kinder-upgrade-1-17-master job is red'
messages:
- role: reporter
  body: "**Which jobs are failing**:\n`kubeadm-kinder-upgrade-1-17-master (ci-kubernetes-e2e-kubeadm-kinder-upgrade-1-17-master)`\n\n**Since when has it been failing**:\n`18th Feb 10:53 PST` https://github.com/kubernetes/kubernetes/compare/2e5d5ebf5...1e12d92a5\n\n**Testgrid link**:\nhttps://testgrid.k8s.io/sig-release-master-informing#kubeadm-kinder-upgrade-1-17-master\n\n**Reason for failure**:\n```console\nI0219 13:13:06.218512   10688 etcd.go:125] update etcd endpoints: https://172.17.0.3:2379,https://172.17.0.2:2379,https://172.17.0.6:2379\nunsupported or unknown Kubernetes version(1.19.0-alpha.0.41+507a2decf9143a)\nk8s.io/kubernetes/cmd/kubeadm/app/constants.EtcdSupportedVersion\n\t/go/src/k8s.io/kubernetes/_output/dockerized/go/src/k8s.io/kubernetes/cmd/kubeadm/app/constants/constants.go:452\n```\n"
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: maintainer
note: A CI failure report (kind/failing-test).
