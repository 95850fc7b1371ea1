package dev.cqlvet.javasrc.library.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.cqlvet.javasrc.library.mapping.RecordingSession;
import dev.cqlvet.javasrc.library.mapping.Scenarios;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.data.cassandra.core.CassandraTemplate;
import org.springframework.data.cassandra.repository.support.CassandraRepositoryFactory;
import org.springframework.data.repository.Repository;

class SpringTest {
  @TempDir Path classes;

  /** Real Spring runs each scenario too, and has to send the same statement. */
  @TestFactory
  Stream<DynamicTest> statementsAreThoseThatSpringSends() throws Exception {
    Scenarios scenarios = new Scenarios(getClass(), "statements");
    List<DynamicTest> tests = new ArrayList<>(scenarios.transcripts().toList());
    RecordingSession server = new RecordingSession();
    try (URLClassLoader loader = scenarios.compile(classes, "-proc:none")) {
      Object calls = wire(loader, server);
      for (int index : scenarios.indexes().toList()) {
        Method method = calls.getClass().getMethod("call" + index);
        method.setAccessible(true);
        // The answer has no rows, which some calls complain of once they have sent their statement.
        Throwable complaint = catchThrowable(() -> method.invoke(calls));
        List<String> sent = server.take();
        tests.add(
            DynamicTest.dynamicTest(
                "real: " + scenarios.code(index),
                () ->
                    assertThat(scenarios.texts(index).stream().map(RecordingSession::normal))
                        .as(
                            "%s sent %s (%s)",
                            scenarios.code(index),
                            sent,
                            complaint == null ? "" : complaint.getCause())
                        .containsExactlyElementsOf(
                            sent.stream().map(RecordingSession::normal).toList())));
      }
    }
    return tests.stream();
  }

  @TestFactory
  Stream<DynamicTest> valuesKeepTheirOrigin() throws Exception {
    Scenarios scenarios = new Scenarios(getClass(), "flows");
    scenarios.compile(classes, "-proc:none").close();
    return scenarios.transcripts();
  }

  /** An object of the scenarios' class, with a real template or repository in each field. */
  private static Object wire(ClassLoader loader, RecordingSession server) throws Exception {
    CassandraTemplate template = new CassandraTemplate(server.session());
    template.setUsePreparedStatements(false);
    CassandraRepositoryFactory repositories = new CassandraRepositoryFactory(template);
    repositories.setBeanClassLoader(loader);
    Constructor<?> constructor = loader.loadClass("Calls").getDeclaredConstructor();
    constructor.setAccessible(true);
    Object calls = constructor.newInstance();
    for (Field field : calls.getClass().getDeclaredFields()) {
      field.setAccessible(true);
      Class<?> type = field.getType();
      if (Repository.class.isAssignableFrom(type)) {
        field.set(calls, repositories.getRepository(type));
      } else if (type.isInstance(template)) {
        field.set(calls, template);
      }
    }
    return calls;
  }
}
