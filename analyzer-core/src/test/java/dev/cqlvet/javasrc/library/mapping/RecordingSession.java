package dev.cqlvet.javasrc.library.mapping;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.ProtocolVersion;
import com.datastax.oss.driver.api.core.cql.BatchStatement;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.core.type.codec.registry.CodecRegistry;
import com.datastax.oss.driver.internal.core.context.InternalDriverContext;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A session without a server, which notes the CQL that it is given and answers with no rows. */
public final class RecordingSession {
  private static final Map<Class<?>, Object> ANSWERS =
      Map.of(
          boolean.class,
          true,
          int.class,
          0,
          String.class,
          "",
          Optional.class,
          Optional.empty(),
          List.class,
          List.of(),
          Iterator.class,
          Collections.emptyIterator(),
          CodecRegistry.class,
          CodecRegistry.DEFAULT,
          ProtocolVersion.class,
          ProtocolVersion.V4);

  private final List<String> texts = new ArrayList<>();

  public CqlSession session() {
    return stub(CqlSession.class);
  }

  /** What has come since the last time. */
  public List<String> take() {
    List<String> taken = List.copyOf(texts);
    texts.clear();
    return taken;
  }

  /**
   * A statement's clauses, each with its parts in order of the alphabet, and with one spelling for
   * markers, numbers and plain names. Libraries differ in these from version to version, to no
   * effect.
   */
  public static String normal(String cql) {
    String plain =
        cql.replaceAll(":\"?\\w+\"?|\\b\\d+\\b|\\btrue\\b|\\bfalse\\b", "?")
            .replaceAll("\"([a-z_]+)\"", "$1")
            .replaceAll("\\s*([=<>+,-]+)\\s*", "$1");
    return Stream.of(plain.split("(?i)(?= (FROM|SET|WHERE|IF|USING|VALUES|ORDER BY|LIMIT)\\b)", -1))
        .map(RecordingSession::sorted)
        .collect(Collectors.joining(" | "));
  }

  private static String sorted(String clause) {
    Stream<String> words =
        Stream.of(clause.strip().split("[ ,()]+", -1))
            .map(word -> word.contains("\"") ? word : word.toLowerCase(Locale.ROOT));
    return (clause.startsWith(" ORDER BY") ? words : words.sorted())
        .collect(Collectors.joining(" "))
        .strip();
  }

  private <T> T stub(Class<T> type) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (_, method, arguments) ->
                answer(method, arguments == null ? List.of() : List.of(arguments))));
  }

  private @Nullable Object answer(Method method, List<Object> arguments) {
    if (method.getName().matches("(execute|prepare).*")) {
      note(arguments.getFirst());
    }
    if (method.getName().equals("prepareAsync")) {
      return CompletableFuture.completedStage(stub(PreparedStatement.class));
    }
    // The mapper casts the context to the driver's internal type.
    Class<?> type =
        method.getName().equals("getContext")
            ? InternalDriverContext.class
            : method.getReturnType();

    return ANSWERS.containsKey(type) || !type.isInterface() || method.getName().equals("one")
        ? ANSWERS.get(type)
        : stub(type);
  }

  private void note(Object request) {
    switch (request) {
      case BatchStatement batch -> batch.forEach(this::note);
      case SimpleStatement simple -> texts.add(simple.getQuery());
      default -> texts.add(request.toString());
    }
  }
}
