package dev.cqlvet.rules.query;

import dev.cqlvet.analysis.flow.Names;
import dev.cqlvet.analysis.flow.Origins;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells the strings whose characters somebody outside the code can choose. */
final class Taint {
  /** Calls that hand out input, whatever the type of the request, document or reader. */
  private static final Set<String> SOURCES =
      Set.of(
          "getParameter",
          "getHeader",
          "getQueryString",
          "getPathInfo",
          "queryParam",
          "pathParam",
          "formParam",
          "getString",
          "asText",
          "readLine",
          "nextLine");

  private static final Set<String> TESTS = Set.of("matches", "contains", "containsKey");

  private final JavaFacts java;

  Taint(JavaFacts java) {
    this.java = java;
  }

  /** Whether such a string fills a hole as it is, with no test of it on the way. */
  boolean reaches(Run run, Text.Hole hole) {
    return isOutside(hole)
        && run.context().guards().stream()
            .noneMatch(guard ->
                guard.condition() instanceof Value.Computed test
                    && TESTS.contains(test.operator())
                    && Origins.contains(test, hole.value()));
  }

  private boolean isOutside(Text.Segment segment) {
    return segment instanceof Text.Hole hole
        && hole.quoting() == Text.Quoting.RAW
        && isOutside(hole.value());
  }

  private boolean isOutside(Value value) {
    return switch (value) {
      case Value.Parameter _, Value.Column _ -> holdsStrings(value.type());
      case Value.Property property ->
          holdsStrings(value.type()) && !java.enums().contains(property.owner().type().name());
      case Value.Element element ->
          element.source() instanceof Items items ? isOutside(items) : holdsStrings(value.type());
      case Value.Computed call ->
          SOURCES.contains(call.operator())
              || (holdsStrings(call.type())
                  && !escapes(call)
                  && call.operands().stream().anyMatch(this::isOutside));
      case Text text -> text.segments().stream().anyMatch(this::isOutside);
      case Choice _, Items _ -> value.parts().stream().anyMatch(this::isOutside);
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
        || words.contains("hex")
        || call.operator().equals("replaceAll")
        || (call.operator().equals("replace")
            && call.operands().stream()
                .anyMatch(operand -> Text.constantOf(operand).equals(Optional.of("'"))));
  }
}
