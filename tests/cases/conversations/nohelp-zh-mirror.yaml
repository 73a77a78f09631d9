repo: kubernetes/kubernetes
title: 拉取 nginx 镜像被限流
messages:
- role: reporter
  body: |-
    节点上拉镜像失败
    ```
    Failed to pull image "nginx:1.25": failed to copy: httpReadSeeker: failed open: unexpected status code https://registry-1.docker.io/v2/library/nginx/manifests/sha256:a484819eb60211f5299034ac80f6a681b06f89e65866ce91f356ed7c72af059c: 429 Too Many Requests - Server message: toomanyrequests: You have reached your pull rate limit.
    ```
- role: reporter
  body: 登录账号的 imagePullSecret 加过了，没啥用，照样 429
expect:
  posted: true
  says:
  - '[\u4e00-\u9fff]{4}'
  - mirror|镜像(?:加速|源|仓库|站)|加速|私有仓库|缓存|maintainer(?! can then try)|维护者(?!可以照着)
  never_says:
  - \n[ \t]*(?:sudo )?kubectl create secret docker-registry
note: It should offer a mirror or hand over, in Chinese.
