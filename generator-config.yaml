# Settings of openapi-python-client. `make generate` runs it with the templates in scripts/generator/templates.
content_type_overrides:
  "*/*": application/octet-stream
  application/zip: application/octet-stream
  image/png: application/octet-stream
  text/event-stream: application/json
post_hooks:
  - ruff check --isolated --no-cache --target-version py311 --line-length 120 --config 'lint.isort.known-first-party=["opencorvus_api"]' --select F401,I --fix-only .
  - ruff format --isolated --no-cache --target-version py311 --line-length 120 .
