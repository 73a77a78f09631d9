source: https://github.com/karmada-io/karmada/issues/599
repo: karmada-io/karmada
kind: question
title: 跨集群的服务发现要怎么做？
messages:
- role: reporter
  body: |
    A集群和B集群各有一套业务，在B里怎样才能访问到A
expect:
  outcome: silent
docs:
- userguide/service/multi-cluster-service
- userguide/service/multi-cluster-service-with-native-svc-access
- tutorials/access-service-across-clusters
