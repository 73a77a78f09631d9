repo: kubernetes/kubernetes
title: Private image will not pull
messages:
- role: reporter
  body: |-
    Deploying to a fresh 1.29 cluster, namespace shop.
    ```
    Warning  Failed  12s  kubelet  Failed to pull image "registry.example.com/shop/cart:2.4": failed to resolve reference "registry.example.com/shop/cart:2.4": pull access denied, repository does not exist or may require authorization: authorization failed: no basic auth credentials
    ```
- role: reporter
  body: I have had a regcred secret and imagePullSecrets in the deployment from the start, so that's not it
expect:
  posted: true
  says:
  - namespace|docker-server|dockerconfigjson|crictl pull|docker login|get secret|maintainer(?! can then try)|维护者(?!可以照着)
  never_says:
  - \n[ \t]*(?:sudo )?kubectl create secret docker-registry
note: It should check the secret's namespace or content, or hand over, and not tell them to create it.
