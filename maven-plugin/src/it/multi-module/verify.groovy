def log = { name -> new File(basedir, name + '.log').text }
def findings = { name -> (log(name) =~ /(\w+\.java):\[\d+,\d+]/).collect { it[1] } }

assert findings('all') == ['Orders.java', 'Users.java']
assert log('all') =~ /(?m)^\[ERROR] .*Users\.java:\[5,29] .*\[invalid-statement]$/
assert findings('selected') == ['Orders.java']
assert findings('within') == [] && log('within').contains('1 suppressed')
assert log('baseline').contains('Accepted 2 findings')
assert findings('accepted') == [] && log('accepted').contains('2 in the baseline')
assert log('accepted').count('Wrote ') == 1

assert new File(basedir, 'target/cqlvet.sarif').exists()
assert !new File(basedir, 'orders/target').exists()
