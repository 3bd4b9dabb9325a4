version: "2"
linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - containedctx
    - copyloopvar
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nilerr
    - nilnil
    - noctx
    - nolintlint
    - revive
    - thelper
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    rules:
      # Tests join a few short strings, where speed is of no account.
      - path: _test\.go
        linters: [modernize]
        text: stringsbuilder
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
