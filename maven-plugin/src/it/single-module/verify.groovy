def log = { name -> new File(basedir, name + '.log').text }

assert log('parameters') =~ /(?m)^\[WARNING] .*edits\.cql:\[1,22] .*\[list-index-write]$/
assert log('parameters').contains('cqlvet has 2 findings at or above the level warning')
assert !log('skip').contains('list-index-write')
assert log('properties').contains('1 warning in 3 files')
assert log('mistake').contains('unknown dialect `scyla`; did you mean `scylla`?')
assert ['cqlvet:check', 'cqlvet:baseline', 'cqlvet.failOn'].every { log('help').contains(it) }

assert new File(basedir, 'target/cqlvet.sarif').text.contains('src/main/resources/edits.cql')
assert new File(basedir, 'target/findings.txt').readLines().size() == 1
assert new File(basedir, 'target/demos/list-index-write-edits-1.cql').exists()
