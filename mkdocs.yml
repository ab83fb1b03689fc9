site_name: OpenCorvus SDK for Python
strict: true
use_directory_urls: false
hooks: [scripts/site.py]
validation: {anchors: warn, unrecognized_links: warn}
theme:
  name: material
  font: false
  features: [navigation.sections, content.code.copy]
markdown_extensions: [tables, pymdownx.superfences, pymdownx.highlight, {toc: {permalink: true}}]
not_in_nav: |
  /examples/
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [helpers, generated]
          options:
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            separate_signature: true
            show_signature_annotations: true
            merge_init_into_class: true
            inherited_members: true
            members_order: source
            filters: ["!^_"]
            docstring_options: {warn_missing_types: false}
