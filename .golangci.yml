version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, nilerr, unconvert, usestdlibvars]
  exclusions:
    generated: lax
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
