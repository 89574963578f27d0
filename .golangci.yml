version: "2"
linters:
  enable: [errorlint, gocritic, misspell, nilerr, revive, rowserrcheck, unconvert, unparam, usetesting]
  settings:
    misspell:
      mode: restricted
  exclusions:
    presets: [std-error-handling]
    rules:
      # The Action interface fixes this signature, and some actions never refuse.
      - linters: [unparam]
        path: game/internal/rules/
        text: '\)\.do - result 0 .* is always nil'
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [clew]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  build-tags: [manpages]
  allow-parallel-runners: true
