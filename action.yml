name: cqlvet
description: Finds the writes that Cassandra accepts and gets silently wrong. Needs Java 25 and Maven 3.10.
branding:
  icon: database
  color: blue
inputs:
  path:
    description: The file or directory to scan.
    default: .
  sarif:
    description: Where to write the SARIF report.
    default: cqlvet.sarif
  fail-on:
    description: The least level that fails the step (note, warning, error or never), if not that of cqlvet.toml.
    default: ''
runs:
  using: composite
  steps:
    # Inputs pass through the environment, so that none is read as shell code.
    - shell: bash
      env:
        SCANNED: ${{ inputs.path }}
        SARIF: ${{ inputs.sarif }}
        FAIL_ON: ${{ inputs.fail-on }}
      run: |
        "$GITHUB_ACTION_PATH/bin/cqlvet" check --format github --report "sarif:$SARIF" ${FAIL_ON:+--fail-on "$FAIL_ON"} -- "$SCANNED"
