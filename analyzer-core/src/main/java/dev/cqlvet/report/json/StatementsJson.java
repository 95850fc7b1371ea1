package dev.cqlvet.report.json;

import dev.cqlvet.analysis.result.ListedStatement;
import dev.cqlvet.source.Span;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** The statements of a project, as an array. */
public final class StatementsJson {
  private StatementsJson() {}

  public static void write(List<ListedStatement> statements, Writer out) throws IOException {
    JsonObject.write(statements.stream().map(StatementsJson::statement).toList(), out);
  }

  private static JsonObject statement(ListedStatement statement) {
    List<JsonObject> uses =
        statement.uses().stream().map(Place::of).distinct().map(Place::json).toList();
    return Place.of(statement.written())
        .json()
        .with("cql", statement.cql())
        .with("table", statement.table())
        .with("status", statement.status())
        .with("reason", statement.reason())
        .with("uses", uses);
  }

  private record Place(String file, int line) {
    static Place of(Span span) {
      return new Place(span.file().path(), span.line());
    }

    JsonObject json() {
      return new JsonObject().with("file", file).with("line", line);
    }
  }
}
