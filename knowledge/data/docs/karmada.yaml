name: Karmada
product: karmada
url: https://karmada.io
route: docs/next
release_notes_url: https://github.com/karmada-io/karmada/blob/master/docs/CHANGELOG
recognised_by: docs/reference/karmadactl/
fetch:
  - repository: karmada-io/website
  - repository: karmada-io/karmada
    folder: docs/CHANGELOG
    into: release-notes
# Questions that sections answer, as a newcomer would put them. They are model-written.
questions:
  administrator/backup/working-with-velero:
    - How do I back up and restore the resources of member clusters, or move them to another cluster?
    - 怎么备份和恢复成员集群里的资源
  administrator/compatibility/compatibility#kubernetes-versions-support:
    - Which Kubernetes versions are supported? Is there a compatibility matrix?
    - Can member clusters run different or older Kubernetes versions than the control plane?
    - 支持哪些k8s版本，成员集群版本不一致能用吗
  administrator/configuration/configure-controllers#karmada-controllers:
    - How do I turn off or enable one controller of the controller manager?
    - 怎么关闭或者开启某个控制器
  administrator/configuration/configure-controllers#kubernetes-controllers:
    - Why are no Pods or ReplicaSets created on the control plane for my Deployment?
    - Which controllers should kube-controller-manager run on the control plane?
    - Why are finished Jobs not cleaned up after their TTL, or service account tokens not generated?
  administrator/configuration/resource-deletion-protection:
    - How do I guard a namespace or a resource against being deleted by accident?
    - 怎么防止误删资源或命名空间
  administrator/migration/migrate-in-batch#recommended-migration-strategy:
    - How do I take over the applications that already run in an existing cluster, without restarting their pods?
    - The resource already exists in the member cluster. Can it be adopted or overwritten?
    - How do we migrate from a single cluster to multiple clusters?
    - 存量集群里已有的应用怎么批量纳管、平滑迁移
  administrator/migration/migrate-in-batch#how-to-roll-back-migration-operations:
    - How do I stop managing a resource and leave it running in the member cluster?
  administrator/migration/migration-from-kubefed:
    - How does this differ from KubeFed (Federation v2), and how do we move over from it?
    - 和kubefed有什么区别，怎么从kubefed迁移
  administrator/migration/promote-legacy-workload:
    - How do I import a workload that was deployed directly in a member cluster into the control plane?
    - Can a resource that exists in one member cluster be synced to the other members?
    - 成员集群上已经存在的资源怎么接管，再分发到其他集群
  administrator/monitoring/karmada-observability:
    - How do I monitor the control plane? Which metrics, alerts and Grafana dashboards are there?
    - 怎么监控控制面，有哪些指标和告警
  administrator/monitoring/working-with-filebeat:
    - How do I collect the logs of all member clusters in one place?
  administrator/monitoring/working-with-prometheus:
    - How do I monitor the member clusters with Prometheus?
  administrator/security/cert-framework:
    - Which certificates do the components use, and who signs them?
  administrator/security/certificate-rotation/built-in-cert-rotation:
    - Is the certificate of the agent renewed automatically before it expires?
  administrator/security/component-permission:
    - What are the least RBAC permissions that each component needs?
  administrator/upgrading/how-to-upgrade:
    - How do I upgrade to a newer version, with Helm, the operator or karmadactl?
    - How do I change the configuration of an installed control plane, or update its CRDs?
    - 怎么升级到新版本
  core-concepts/architecture:
    - How does a resource get from the control plane to a member cluster? What creates the ResourceBinding and the Work?
    - 整体架构和资源下发的流程是怎样的
  core-concepts/components#control-plane-components:
    - What does each component do, and which of them are required or optional?
    - What is the difference between the host cluster's API server and the control plane's API server?
    - 各个组件的作用是什么
  developers/customize-karmada-scheduler:
    - How do I write my own scheduler plugin or scheduling algorithm, to filter or score clusters by latency, cost or custom metrics?
    - How does the scheduler work? Which steps and plugins decide where a workload goes?
    - 怎么自定义调度插件，扩展调度算法
  developers/performance-test-setup-for-karmada:
    - How many clusters, nodes and pods can one control plane manage? How is it tested at large scale?
    - 最多能管理多少集群，大规模性能怎么样
  faq/faq#what-is-the-difference-between-propagationpolicy-and-clusterpropagationpolicy:
    - How do I propagate cluster-scoped resources, such as a CRD, a ClusterRole or a PersistentVolume?
    - 集群级别的资源怎么分发
  faq/faq#can-i-install-karmada-in-a-kubernetes-cluster-and-reuse-the-kube-apiserver-as-karmada-apiserver:
    - Why is a separate API server needed? Can the existing API server of the host cluster be used instead?
    - 能不能复用宿主集群的apiserver
  get-started/nginx-example:
    - Is there a quick start or a simple example that deploys an application to several clusters?
  installation/fromsource#select-a-way-to-expose-karmada-apiserver:
    - How do I use remote-up-karmada.sh, and expose the API server with a load balancer or the host network?
  installation/ha-installation:
    - How do I make the control plane itself highly available for production?
    - What happens if the control plane or its host cluster goes down? Is it a single point of failure?
    - Can the control plane run in several data centers, for disaster recovery?
    - 控制面怎么做高可用和容灾，控制面挂了怎么办
  installation/ha-installation-with-cli#installation:
    - How do I install with several API server replicas and an external etcd?
    - 安装时怎么使用外部etcd
  installation/install-cli-tools:
    - Where do I download karmadactl or the kubectl plugin?
  installation/installation#install-karmada-on-your-own-cluster:
    - How do I install the control plane on an existing Kubernetes cluster, and not with kind?
    - Where is the kubeconfig of the control plane after the installation?
    - 怎么在已有的k8s集群上安装部署
  installation/installation#offline-installation:
    - How do I install without internet access, with images from a private registry or a mirror?
    - 内网离线环境怎么安装，怎么修改镜像地址
  releases:
    - When is the next release, and how long is a version maintained?
  tutorials/access-service-across-clusters:
    - How can a pod in one cluster call a service in another cluster by its usual name?
  tutorials/autoscaling-with-custom-metrics:
    - Can I autoscale across clusters on custom metrics from Prometheus, such as requests per second?
  tutorials/crd-application:
    - How do I propagate custom resources and their CRDs to the member clusters?
    - Can the custom resources of a third-party operator be distributed?
    - 自定义资源CRD和第三方operator的资源怎么下发
  tutorials/rollout/overview:
    - How do I roll out a new version cluster by cluster, in batches, and not everywhere at once?
    - Are canary, blue-green or grayscale releases across clusters supported?
    - 多集群怎么做灰度发布、金丝雀发布、分批滚动升级
  userguide/autoscaling/cronfederatedhpa:
    - Can replicas be scaled up and down at fixed times?
    - 怎么定时扩缩容
  userguide/autoscaling/federatedhpa:
    - How do I use an HPA to autoscale a workload that runs in several clusters?
    - 多集群怎么使用HPA自动弹性伸缩
  userguide/bestpractices/federated-resource-quota:
    - How do I limit the total CPU and memory that a namespace or tenant uses across all clusters?
    - 怎么限制租户或命名空间在多个集群的资源配额
  userguide/bestpractices/namespace-management#skip-namespace-auto-propagation:
    - Why is a new namespace created in every member cluster, and how do I sync it only to some of them?
    - Why are namespaces that start with kube-, and the resources in them, not propagated?
    - 命名空间为什么自动同步到所有集群，怎么只下发到部分集群
  userguide/bestpractices/unified-auth:
    - How do I give a user or a service account limited access to member clusters, without admin rights?
    - How do RBAC, authentication and permissions for several users or tenants work?
    - 怎么给用户授权访问成员集群，权限如何统一管理
  userguide/cicd/working-with-argocd:
    - Can I deploy with Argo CD, or another GitOps pipeline, through the control plane?
  userguide/cicd/working-with-flux#helm-release-propagation:
    - How do I install a Helm chart in several member clusters, with other values in each?
    - 支持分发helm chart应用吗
  userguide/clustermanager/cluster-registration:
    - What is the difference between push mode and pull mode, and which should I choose?
    - How does the control plane communicate with member clusters? What network access does it need?
    - push和pull模式有什么区别，该怎么选
  userguide/clustermanager/cluster-registration#register-cluster-with-push-mode:
    - How do I add an existing cluster, such as EKS, GKE, AKS or k3s, as a member?
    - 怎么添加、纳管一个成员集群
  userguide/clustermanager/cluster-registration#create-bootstrap-token-in-karmada-control-plane:
    - How do I deploy the agent and join a cluster in pull mode? Where do I get the token?
  userguide/clustermanager/cluster-registration#unregister-cluster:
    - How do I remove, delete or unjoin a member cluster?
    - 怎么删除、移除一个成员集群
  userguide/clustermanager/working-with-anp:
    - How do I get pods and logs, or exec, in a pull mode cluster that is behind NAT or a firewall?
    - pull模式的集群网络不通，控制面怎么访问它
  userguide/failover/application-failover:
    - The cluster is healthy, but my application is not. Can it be moved to another cluster automatically?
    - Can a stateful job keep its state or checkpoint when it fails over?
    - 应用故障时怎么自动迁移到其他集群
  userguide/failover/cluster-failover:
    - When a member cluster goes down, how are its workloads moved to the healthy clusters?
    - A cluster is not ready, but its pods are not rescheduled. How do I enable or disable failover?
    - 成员集群宕机后怎么故障转移，副本为什么没有迁移
  userguide/failover/cluster-status-maintenance:
    - How is the health of a member cluster checked, and how soon does it become not ready or unknown?
    - 集群的健康状态是怎么检测的
  userguide/failover/cluster-taint-management:
    - How do I drain a cluster for maintenance, or taint it automatically when it is unhealthy?
    - How do I change how long it takes until workloads are evicted from a failed cluster?
  userguide/globalview/aggregated-api-endpoint:
    - How do I access the API of a member cluster through the control plane, with kubectl, client-go or REST?
    - Can I operate on a member cluster without its kubeconfig?
    - 怎么通过控制面的api访问子集群的资源
  userguide/globalview/customizing-resource-interpreter#retain:
    - Changes that I make in a member cluster are reverted. How do I keep them from being overwritten?
    - A controller, operator or webhook in the member cluster modifies the resource, and conflicts with the control plane.
    - How do I let an HPA in the member cluster control the replicas?
    - 在成员集群修改资源后被控制面覆盖还原，怎么保留
  userguide/globalview/customizing-resource-interpreter#aggregatestatus:
    - The status of my custom resource is empty on the control plane. How is it collected from the member clusters?
    - 自定义资源的状态怎么从成员集群同步、聚合到控制面
  userguide/globalview/customizing-resource-interpreter#interpretreplica:
    - How do I divide the replicas of a custom workload or CRD among clusters?
    - Which kinds of workload are supported out of the box, such as StatefulSet, Job, OpenKruise or Argo?
    - 自定义工作负载的副本数怎么拆分调度
  userguide/globalview/customizing-resource-interpreter#declarative-configuration:
    - How do I write and test a Lua script or a webhook that interprets my resource?
  userguide/globalview/global-search-for-resources:
    - How do I list or search the pods, nodes and events of all member clusters in one query?
    - 怎么统一查询、检索所有集群的资源
  userguide/globalview/proxy-global-resource:
    - Can my client or controller get and watch pods of all clusters as if they were a single cluster?
    - Why does kubectl get pods show nothing on the control plane? How do I see the pods and their logs?
    - 在控制面怎么查看成员集群的pod和日志
  reference/karmadactl/operation-scope:
    - How do I see from the command line in which clusters my pods and resources are running?
  reference/karmadactl/karmadactl-commands/karmadactl_deinit:
    - How do I uninstall a control plane that karmadactl init installed?
    - 怎么卸载控制面
  reference/karmadactl/karmadactl-commands/karmadactl_init:
    - How do I add an external IP or DNS name to the API server's certificate, or choose its address and port, at installation?
  reference/karmadactl/karmadactl-commands/karmadactl_addons_enable:
    - How do I install an optional component, such as the descheduler, the estimator, search or the metrics adapter?
  userguide/network/working-with-submariner:
    - How do I connect the pod networks of member clusters, so that pods in different clusters can talk to each other?
    - 多个集群之间的容器网络怎么打通
  userguide/scheduling/cluster-resources:
    - How does the scheduler know how much free CPU and memory each member cluster has?
    - 调度器怎么获取集群的剩余可用资源
  userguide/scheduling/descheduler:
    - Pods stay pending in a member cluster that lacks resources. Can they be rescheduled to another cluster?
    - 集群资源不足导致pod一直pending，能重新调度到别的集群吗
  userguide/scheduling/multi-component-scheduling:
    - Can Flink, Spark, Ray or AI training jobs with several pod templates be scheduled?
  userguide/scheduling/override-policy#overriders:
    - How do I give the same application a different configuration in each cluster, such as its image, arguments or labels?
    - 同一个应用在不同集群怎么做差异化配置
  userguide/scheduling/override-policy#plaintextoverrider:
    - How do I set another environment variable, storage class or any other field for one cluster?
    - How do I add an item to a list, or replace a value, with an override?
    - 不同集群怎么设置不同的环境变量或字段
  userguide/scheduling/override-policy#fieldoverrider:
    - How do I change one value inside the JSON or YAML of a ConfigMap for each cluster?
  userguide/scheduling/priority-scheduling:
    - Can important jobs be scheduled before the others when resources are short?
  userguide/scheduling/propagate-dependencies:
    - Can the ConfigMaps, Secrets, service account and PVCs of a workload follow it to its clusters automatically?
    - 依赖的configmap和secret能自动跟随应用分发吗
  userguide/scheduling/propagation-policy#resourceselectors:
    - Do I need a policy for every resource, or can one policy select all the resources of a namespace or with a label?
    - How is a resource tied to its propagation policy?
    - 一个分发策略怎么匹配多个资源或者整个命名空间
  userguide/scheduling/propagation-policy#cluster-affinity:
    - How do I deploy to specific clusters, chosen by name, label or region, or to all clusters?
    - 怎么把应用下发到指定的集群
  userguide/scheduling/propagation-policy#clusteraffinities-multiple-cluster-groups:
    - Can I prefer one cluster, and use a backup cluster or burst to the public cloud only when it is full or down?
    - 怎么优先调度到主集群，资源不够再用备用集群
  userguide/scheduling/propagation-policy#spreadconstraints:
    - How do I run a workload in exactly one cluster, or spread it over a number of clusters, regions or zones?
    - 怎么只调度到一个集群，或者按地域、可用区打散
  userguide/scheduling/propagation-policy#replicascheduling:
    - How do I split the replicas among clusters evenly, by weight, or by their available resources?
    - Why does every cluster get the full number of replicas? What do Duplicated, Divided, Aggregated and dynamic weight mean?
    - 副本数怎么按权重或者可用资源分配到多个集群
  userguide/scheduling/propagation-policy#workloadaffinity:
    - How do I keep two workloads together in the same cluster, or apart in different clusters?
  userguide/scheduling/propagation-policy#priority:
    - Several policies match the same resource. Which one wins, and how do I switch to another?
    - 多个策略匹配同一个资源时哪个生效
  userguide/scheduling/propagation-policy#activationpreference:
    - Can I change a policy without all its workloads being rescheduled at once?
  userguide/scheduling/propagation-policy#suspension:
    - How do I pause the syncing of updates to one member cluster, and resume it later?
    - 怎么暂停向某个集群同步下发
  userguide/scheduling/propagation-policy#preserveresourcesondeletion:
    - How do I delete a resource from the control plane and keep it in the member clusters?
    - 删除控制面的资源时怎么保留成员集群里的资源
  userguide/scheduling/scheduler-estimator:
    - Does the scheduler consider the free resources of single nodes, node selectors and GPUs when it assigns replicas?
    - What is the scheduler estimator for, and how do I deploy it for a member cluster?
  userguide/scheduling/scheduling-overcommit-protection:
    - Many workloads that are submitted at once all go to the same cluster and exceed its capacity. How do I prevent that?
  userguide/scheduling/workload-rebalancer:
    - After a failed cluster recovers, the replicas do not move back to it. How do I rebalance them?
    - How do I trigger rescheduling manually, for example after a new cluster joins?
    - 集群恢复或者新增集群后，副本怎么重新调度、重新均衡
  userguide/service/multi-cluster-ingress:
    - How do I expose an application in several clusters to outside users, behind one ingress or load balancer?
    - How is external traffic routed and balanced across member clusters?
    - 多集群的外部流量入口和负载均衡怎么做
  userguide/service/multi-cluster-service:
    - How does service discovery across clusters work? How do I export a service and import it in another cluster?
    - 跨集群的服务发现和服务访问怎么做
  userguide/service/working-with-istio-on-flat-network:
    - Can I use a service mesh such as Istio across the member clusters?
