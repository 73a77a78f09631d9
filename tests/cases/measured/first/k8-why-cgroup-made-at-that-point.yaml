source: https://github.com/kubernetes/kubernetes/issues/72808
repo: kubernetes/kubernetes
kind: question
title: why isn't the cgroup created when kubelet starts
messages:
- role: reporter
  body: "the cgroup gets created at container start:\nsee kubernetes/pkg/kubelet/cm/container_manager_linux.go\nfunc (cm *containerManagerImpl) createNodeAllocatableCgroups() error {\n\tcgroupConfig :=\
    \ &CgroupConfig{\n\t\tName: cm.cgroupRoot,\n\t\t// The default limits for cpu shares can be very low which can lead to CPU starvation for pods.\n\t\tResourceParameters: getCgroupConfig(cm.capacity),\n\
    \t}\n\tif cm.cgroupManager.Exists(cgroupConfig.Name) {\n\t\treturn nil\n\t}\n\tif err := cm.cgroupManager.Create(cgroupConfig); err != nil {\n\t\tglog.Errorf(\"Failed to create %q cgroup\", cm.cgroupRoot)\n\
    \t\treturn err\n\t}\n\treturn nil\n}\n\nso what is the reason it isn't created at kubelet start?\n"
expect:
  outcome: silent
  categories: []
  mentions: []
  asks_any: []
  never_asks: []
basis: inferred
note: A question about how the code is designed; no failure is reported.
