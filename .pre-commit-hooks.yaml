- id: cqlvet
  name: cqlvet
  description: Finds the writes that Cassandra accepts and gets silently wrong.
  entry: bin/cqlvet check
  language: script
  files: '(?i)\.(java|cql3?|cqlsh|cql\.(tmpl|tpl|template|j2|jinja2?|erb|ftl|mustache|hbs|vm|in))$'
  # One scan reads the project once for all the changed files.
  require_serial: true
