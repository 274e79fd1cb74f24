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
formatters:
  enable:
    - gofmt
