def log = new File(basedir, 'build.log').text

// The module that skips the goal still gives the schema, but has no findings of its own.
assert (log =~ /(\w+\.cql):\[\d+,\d+]/).collect { it[1] } == ['edit.cql']
assert log.contains('Scanned together with bound-in-parent')
