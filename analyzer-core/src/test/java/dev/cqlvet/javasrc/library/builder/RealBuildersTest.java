package dev.cqlvet.javasrc.library.builder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.driver.core.CodecRegistry;
import com.datastax.driver.core.ProtocolVersion;
import com.datastax.driver.core.RegularStatement;
import com.datastax.oss.driver.api.querybuilder.BuildableQuery;
import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.print.CqlPrinter;
import dev.cqlvet.javasrc.fact.Event;
import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.Snippets;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles and runs each line of a {@code .chains} file against the real builder, and has the
 * reader read the same source. A line is an expression, or statements that return one.
 */
class RealBuildersTest {
  /** What reaches the server, as far as it matters. */
  private record Sent(String tree, @Nullable Object idempotent, int values) {}

  @TempDir Path classes;

  @TestFactory
  Stream<DynamicTest> queriesOfDriver4() throws Exception {
    return compare("queries4", "com.datastax.oss.driver.api.core.CqlSession", ".build()");
  }

  @TestFactory
  Stream<DynamicTest> schemaOfDriver4() throws Exception {
    return compare("schema4", "com.datastax.oss.driver.api.core.CqlSession", ".build()");
  }

  @TestFactory
  Stream<DynamicTest> queriesOfDriver3() throws Exception {
    return compare("queries3", "com.datastax.driver.core.Session", "");
  }

  @TestFactory
  Stream<DynamicTest> schemaOfDriver3() throws Exception {
    return compare("schema3", "com.datastax.driver.core.Session", "");
  }

  private Stream<DynamicTest> compare(String name, String session, String ending) throws Exception {
    List<String> lines;
    try (InputStream file =
        Objects.requireNonNull(getClass().getResourceAsStream(name + ".chains"))) {
      lines = new String(file.readAllBytes(), UTF_8).lines().toList();
    }
    List<String> chains = lines.stream().filter(line -> !line.matches("|#.*|import .*")).toList();
    String result = (ending.isEmpty() ? RegularStatement.class : BuildableQuery.class).getName();
    StringBuilder source = new StringBuilder("import java.util.*; import java.util.stream.*;\n");
    lines.stream()
        .filter(line -> line.startsWith("import "))
        .forEach(line -> source.append(line).append('\n'));
    source.append("public class Chains {\n");
    for (int i = 0; i < chains.size(); i++) {
      String body = chains.get(i).endsWith(";") ? chains.get(i) : "return " + chains.get(i) + ";";
      source.append("public static %s chain%d() { %s }\n".formatted(result, i, body));
      source.append(
          "void send%d(%s session) { session.execute(chain%1$d()%s); }\n"
              .formatted(i, session, ending));
    }
    source.append("}\n");
    List<Object> built = run(source.toString(), chains.size());
    JavaFacts facts = Snippets.read(source.toString());
    assertThat(facts.problems()).isEmpty();
    return IntStream.range(0, chains.size())
        .mapToObj(i ->
            DynamicTest.dynamicTest(
                chains.get(i),
                () ->
                    assertThat(read(facts, i))
                        .as(chains.get(i))
                        .containsExactly(real(built.get(i)))));
  }

  private List<Object> run(String source, int count) throws Exception {
    Path file = Files.writeString(classes.resolve("Chains.java"), source);
    String[] arguments = {
      "-proc:none", "-nowarn", "-cp", System.getProperty("java.class.path"), file.toString()
    };
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
    assertThat(status).as(messages.toString(UTF_8)).isZero();
    List<Object> built = new ArrayList<>();
    try (var loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
      for (int i = 0; i < count; i++) {
        built.add(loader.loadClass("Chains").getMethod("chain" + i).invoke(null));
      }
    }
    return built;
  }

  private static Sent real(Object chain) {
    if (chain instanceof BuildableQuery query) {
      return new Sent(tree(query.asCql()), query.build().isIdempotent(), 0);
    }
    RegularStatement statement = (RegularStatement) chain;
    ByteBuffer[] values = statement.getValues(ProtocolVersion.V4, CodecRegistry.DEFAULT_INSTANCE);
    return new Sent(
        tree(statement.getQueryString()),
        statement.isIdempotent(),
        values == null ? 0 : values.length);
  }

  private static List<Sent> read(JavaFacts facts, int index) {
    return facts.traces().stream()
        .filter(trace -> trace.name().equals("Chains.send" + index))
        .flatMap(trace -> trace.events().stream())
        .filter(Event.Execution.class::isInstance)
        .map(event -> ((Event.Execution) event).statement())
        .map(statement ->
            new Sent(
                tree(statement.text().characters()),
                statement
                    .setting(Setting.Option.IDEMPOTENT)
                    .map(flag -> ((Value.Constant) flag.value()).value())
                    .orElse(null),
                statement.bindings().size()))
        .toList();
  }

  /** The syntax tree, printed. Without a space, the lexer takes {@code c-1} for {@code c + -1}. */
  private static String tree(String cql) {
    Parsed parsed = Cql.parse(cql);
    assertThat(parsed).as(cql).isInstanceOf(Parsed.Valid.class);
    return CqlPrinter.print((Parsed.Valid) parsed).replace(" + -", " - ");
  }
}
