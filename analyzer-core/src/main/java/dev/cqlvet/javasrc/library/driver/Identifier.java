package dev.cqlvet.javasrc.library.driver;

import dev.cqlvet.cql.Words;
import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import java.util.List;
import java.util.Locale;

/**
 * A {@code CqlIdentifier} of driver 4.
 *
 * @param cql the name as CQL would have it: in double quotes if its case matters
 */
public record Identifier(Text cql) implements Value.Opaque {
  private static final JavaType TYPE =
      JavaType.of("com.datastax.oss.driver.api.core.CqlIdentifier");

  @Override
  public JavaType type() {
    return TYPE;
  }

  @Override
  public List<Value> parts() {
    return List.of(cql);
  }

  static void declare(Library library) {
    library
        .family()
        .in("com.datastax.oss.driver.api.core", "CqlIdentifier")
        .on("fromCql", call -> new Identifier(name(call)))
        .on("fromInternal", call -> new Identifier(exact(name(call))))
        .on("asCql", call -> call.self() instanceof Identifier it ? it.cql : quoted(call))
        .on("asInternal toString", call -> call.self() instanceof Identifier it ? it.bare() : null);
  }

  private static Text name(Invocation call) {
    return call.text(0).constant().isPresent()
        ? call.text(0)
        : Text.quoted(call.frozen(0), call.given(0).at());
  }

  private static Text quoted(Invocation call) {
    return Text.quoted(call.self(), call.at());
  }

  private static Text exact(Text name) {
    return name.constant()
        .filter(it -> !Words.quote(it).equals(it))
        .map(it -> Text.generated(Words.quote(it), name.origin()))
        .orElse(name);
  }

  private Text bare() {
    return cql.constant()
        .map(it ->
            it.length() > 1 && it.startsWith("\"")
                ? it.substring(1, it.length() - 1).replace("\"\"", "\"")
                : it.toLowerCase(Locale.ROOT))
        .map(it -> Text.generated(it, cql.origin()))
        .orElse(cql);
  }
}
