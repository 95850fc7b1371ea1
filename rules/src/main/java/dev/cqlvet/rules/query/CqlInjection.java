package dev.cqlvet.rules.query;

import dev.cqlvet.analysis.demo.Demo;
import dev.cqlvet.analysis.demo.Line;
import dev.cqlvet.analysis.demo.Stage;
import dev.cqlvet.analysis.flow.Names;
import dev.cqlvet.analysis.flow.Origins;
import dev.cqlvet.analysis.flow.Sequence;
import dev.cqlvet.analysis.flow.Terms;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.cql.Words;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.NativeType;
import java.util.List;
import java.util.Optional;

/** A string from outside is joined into a value position of a statement that is run. */
public final class CqlInjection extends Rule {
  private static final String QUOTED = "rock 'n' roll";

  public CqlInjection() {
    super("cql-injection", Level.WARNING);
  }

  @Override
  public void check(Program program, Findings findings) {
    program.queries().forEach(query -> check(query, findings));
    program.writes().forEach(write -> check(write, findings));
  }

  /** The values of the server's own tables are the names of keyspaces, tables and columns. */
  private static void check(Run run, Findings findings) {
    if (!Sequence.isSent(run)
        || run.table().keyspace().equals("system")
        || run.table().keyspace().startsWith("system_")) {
      return;
    }
    for (Terms.Term term : Terms.of(run)) {
      for (Text.Hole hole : Terms.holesIn(run, term)) {
        if (hole.quoting() == Text.Quoting.RAW
            && isOutside(hole.value())
            && !isValidated(run, hole.value())) {
          report(run, term.column(), hole, findings);
          return;
        }
      }
    }
  }

  private static boolean isOutside(Value value) {
    return switch (value) {
      case Value.Parameter _, Value.Property _, Value.Column _ -> holdsStrings(value.type());
      case Value.Element element ->
          element.source() instanceof Items items ? isOutside(items) : holdsStrings(value.type());
      case Value.Computed call ->
          holdsStrings(call.type())
              && !escapes(call)
              && call.operands().stream().anyMatch(CqlInjection::isOutside);
      case Text text ->
          text.segments().stream()
              .anyMatch(part ->
                  part instanceof Text.Hole hole
                      && hole.quoting() == Text.Quoting.RAW
                      && isOutside(hole.value()));
      case Choice _, Items _ -> value.parts().stream().anyMatch(CqlInjection::isOutside);
      default -> false;
    };
  }

  private static boolean holdsStrings(JavaType type) {
    return type.equals(JavaType.STRING) || type.arguments().contains(JavaType.STRING);
  }

  private static boolean escapes(Value.Computed call) {
    List<String> words = Names.words(call.operator());
    return words.contains("quote")
        || words.contains("escape")
        || call.operator().equals("replaceAll")
        || (call.operator().equals("replace")
            && call.operands().stream()
                .anyMatch(operand -> Text.constantOf(operand).equals(Optional.of("'"))));
  }

  private static boolean isValidated(Run run, Value value) {
    return run.context().guards().stream()
        .anyMatch(guard ->
            guard.condition() instanceof Value.Computed test
                && List.of("matches", "contains", "containsKey").contains(test.operator())
                && Origins.contains(test, value));
  }

  private static void report(Run run, String column, Text.Hole hole, Findings findings) {
    findings
        .report(
            hole.at(),
            "this string is joined into the value for `%s` of `%s`, where a quote in it changes the statement"
                .formatted(column, run.usage().name()))
        .label("becomes part of the CQL")
        .about(run)
        .help("put a `?` in its place, and bind the value")
        .demo(() -> demo(run, column));
  }

  private static Demo demo(Run run, String column) {
    Stage stage = Stage.of(run);
    Line line = stage.line(run);
    Line joined = line.with(column, "'" + QUOTED + "'").noting("the value is " + QUOTED);
    Line bound =
        stage.typeOf(column) == NativeType.TEXT ? line.with(column, Words.string(QUOTED)) : line;
    return stage.play(joined).fixing(joined, bound).showingRefusal();
  }
}
