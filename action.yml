name: kubetriage
description: Diagnoses support issues of Kubernetes-family projects, or asks for the evidence that is missing.
branding:
  icon: life-buoy
  color: blue

inputs:
  mode:
    description: "`auto` comments; `shadow` only writes what it would have said to the job's summary."
    default: auto
  token:
    description: "Needs `issues: write` and `contents: read`."
    default: ${{ github.token }}
  login:
    description: The account that the token posts as. Needed only for an App's token, such as `my-app[bot]`.
    default: ""
  model-url:
    description: An OpenAI-compatible endpoint, such as `https://models.github.ai/inference`. Without it, no model is used.
    default: ""
  model:
    description: The model's name at that endpoint.
    default: ""
  model-key:
    description: The endpoint's key.
    default: ""
  model-may-read:
    description: "`private-repositories`, if this repository is private and the model may read its issues."
    default: ""
  model-prompt-tokens:
    description: The most that one request may hold.
    default: ""
  docs:
    description: "`true` if the repository's settings name `docs`, so that the search's packages are cached too."
    default: "false"

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        update-environment: false
    - id: key
      name: Name the cache
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        DOCS: ${{ inputs.docs }}
        KUBETRIAGE_MODEL_URL: ${{ inputs.model-url }}
      run: bash "$GITHUB_ACTION_PATH/deploy/github/action.sh" key
    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/kubetriage
        key: ${{ steps.key.outputs.key }}
    - name: Install
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        DOCS: ${{ inputs.docs }}
        KUBETRIAGE_MODEL_URL: ${{ inputs.model-url }}
      run: bash "$GITHUB_ACTION_PATH/deploy/github/action.sh" install
    # GitHub lets no run that a stranger can start write to the cache, so the workflow's other triggers fill it.
    - if: steps.cache.outputs.cache-hit != 'true' && !github.event.issue
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/kubetriage
        key: ${{ steps.key.outputs.key }}
    - name: Triage
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        GITHUB_TOKEN: ${{ inputs.token }}
        KUBETRIAGE_MODE: ${{ inputs.mode }}
        KUBETRIAGE_GITHUB_LOGIN: ${{ inputs.login }}
        KUBETRIAGE_MODEL_URL: ${{ inputs.model-url }}
        KUBETRIAGE_MODEL: ${{ inputs.model }}
        KUBETRIAGE_MODEL_KEY: ${{ inputs.model-key }}
        KUBETRIAGE_MODEL_MAY_READ: ${{ inputs.model-may-read }}
        KUBETRIAGE_MODEL_PROMPT_TOKENS: ${{ inputs.model-prompt-tokens }}
      run: bash "$GITHUB_ACTION_PATH/deploy/github/action.sh" triage
