package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.model.Written.Reading;
import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.semantics.Scope;
import dev.cqlvet.semantics.Validator;
import dev.cqlvet.semantics.Verdict;
import java.util.List;

/** The validator, behind which a crash costs one statement. */
record Checker(Validator validator, Faults faults) {
  Reading read(Source source, Scope scope) {
    return new Reading(
        scope,
        faults
            .attempt(
                source.origin().file().path(),
                "checking a statement",
                () -> validator.check(source.parsed(), scope))
            .orElseGet(() -> new Verdict.Unread("cqlvet failed on it", new Range(0, 0))));
  }

  Written written(Source source, List<Reading> readings) {
    return new Written(source, readings, validator);
  }
}
