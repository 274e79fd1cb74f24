version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - misspell
    - revive
    - unconvert
    - unparam
  settings:
    misspell:
      locale: UK
      mode: restricted
  exclusions:
    rules:
      # avo is written to be dot-imported, so that a generator reads as assembly.
      - linters: [revive]
        text: dot-imports
        source: mmcloughlin/avo
formatters:
  enable:
    - gofmt
