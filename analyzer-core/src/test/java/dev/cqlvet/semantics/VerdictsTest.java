package dev.cqlvet.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Schema;
import dev.cqlvet.schema.SchemaPrinter;
import dev.cqlvet.schema.Table;
import dev.cqlvet.source.MappedText;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Verdicts on the statements whose answers from the server are recorded. */
final class VerdictsTest {
  private static final Pattern NAME_OR_VALUE =
      Pattern.compile("'(?:[^']|'')*'|\"[^\"]*\"|P\\d[\\w:-]*|[\\w.$-]+");

  @Test
  void areThoseOfTheServer() {
    assertThat(Recorded.all())
        .hasSizeGreaterThan(1000)
        .filteredOn(line ->
            Recorded.STRICT.check(line.cql(), line.scope()) instanceof Verdict.Accepted
                != line.accepted())
        .isEmpty();
  }

  @Test
  void pointIntoTheStatementAndSayWhatToDo() {
    for (Recorded line : Recorded.all()) {
      if (Recorded.STRICT.check(line.cql(), line.scope()) instanceof Verdict.Rejected rejected) {
        assertThat(List.of(rejected.range().of(line.cql()), rejected.message(), rejected.help()))
            .as(line.cql())
            .noneMatch(String::isBlank);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void noDialectRefusesWhatTheServerAccepts(Dialect dialect) {
    assertThat(Recorded.valid())
        .filteredOn(line ->
            new Validator(dialect).check(line.cql(), line.scope()) instanceof Verdict.Rejected)
        .isEmpty();
  }

  @Test
  void anUnknownSchemaGroundsNoError() {
    assertThat(Recorded.valid())
        .filteredOn(line -> refuses(line.cql(), Scope.of(Schema.UNKNOWN)))
        .isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"KEY", "NO_KEY"})
  void aTableKnownInPartGroundsNoError(Table.Knowledge knowledge) {
    assertThat(Recorded.valid())
        .filteredOn(line -> refuses(line.cql(), misremembered(line.scope(), knowledge)))
        .isEmpty();
  }

  @Test
  void aHoleInPlaceOfAnyWordOrValueGroundsNoError() {
    assertThat(
            Recorded.valid().stream()
                .flatMap(line ->
                    NAME_OR_VALUE
                        .matcher(line.cql())
                        .results()
                        .map(match ->
                            line.cql().substring(0, match.start())
                                + MappedText.HOLE
                                + line.cql().substring(match.end()))
                        .filter(cql -> refuses(cql, line.scope()))))
        .isEmpty();
  }

  @Test
  void aPrintedSchemaBuildsTheSameSchema() {
    for (Schema schema :
        Recorded.all().stream().map(line -> line.scope().schema()).distinct().toList()) {
      String printed = SchemaPrinter.print(schema);
      Scope rebuilt = Recorded.after(Scope.of(Schema.EMPTY), printed.split(";\n"));
      assertThat(SchemaPrinter.print(rebuilt.schema())).isEqualTo(printed);
    }
  }

  private static boolean refuses(String cql, Scope scope) {
    return Recorded.STRICT.check(cql, scope) instanceof Verdict.Rejected;
  }

  /**
   * The scope with each table as a careless entity would give it: half its columns, and those of
   * the wrong type.
   */
  private static Scope misremembered(Scope scope, Table.Knowledge knowledge) {
    Schema schema = scope.schema().open();
    for (Table table : schema.tables()) {
      List<Column> columns =
          table.columns().subList(0, (table.columns().size() + 1) / 2).stream()
              .map(column -> column.withType(NativeType.BOOLEAN))
              .toList();
      schema = schema.with(Table.of(table.keyspace(), table.name(), columns, knowledge));
    }
    return new Scope(schema, scope.keyspace());
  }
}
