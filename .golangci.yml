version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, intrange, nilerr, unconvert, usestdlibvars]
  exclusions:
    generated: lax
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
