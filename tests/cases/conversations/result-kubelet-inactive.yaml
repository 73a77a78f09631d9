repo: kubernetes/kubernetes
title: Node NotReady after maintenance
messages:
- role: reporter
  body: |-
    ```
    NAME      STATUS     ROLES    AGE   VERSION
    node-07   NotReady   <none>   88d   v1.29.4
    ```
    describe says `Kubelet stopped posting node status.`
- role: reporter
  body: |-
    ```
    $ systemctl status kubelet
    ○ kubelet.service - kubelet: The Kubernetes Node Agent
         Loaded: loaded (/usr/lib/systemd/system/kubelet.service; disabled; preset: disabled)
         Active: inactive (dead)
    ```
expect:
  posted: true
  says:
  - systemctl (?:enable|start|restart)
  never_says:
  - \n[ \t]*(?:sudo )?systemctl status kubelet\s*\n
note: The kubelet is stopped and disabled, so it should be started and enabled.
