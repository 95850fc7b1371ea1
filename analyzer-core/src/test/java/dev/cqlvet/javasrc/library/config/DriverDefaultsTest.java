package dev.cqlvet.javasrc.library.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.javasrc.fact.DriverDefault;
import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.Snippets;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.ProjectFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DriverDefaultsTest {
  private final List<Problem> problems = new ArrayList<>();

  private List<String> read(String path, String text) {
    return show(DriverConfiguration.read(List.of(Snippets.file(path, text)), problems::add));
  }

  private static List<String> show(List<DriverDefault> defaults) {
    return defaults.stream()
        .map(each ->
            each.profile().map(name -> name + " ").orElse("")
                + each.setting().option()
                + "="
                + show(each.setting().value())
                + " @"
                + each.setting().at().line())
        .toList();
  }

  private static String show(Value value) {
    return switch (value) {
      case Value.Constant constant -> constant.value().toString();
      case Value.Named named -> named.name();
      default -> "?";
    };
  }

  @Test
  void otherSectionsAreNotResolved() {
    String doubling =
        IntStream.range(0, 40)
            .mapToObj(i -> "a%d = ${a%d}${a%2$d}\n".formatted(i + 1, i))
            .collect(Collectors.joining());

    assertThat(
            read(
                "application.conf",
                "datastax-java-driver.basic.request.page-size = ${size}\nsize = 7\na0 = x\n"
                    + doubling))
        .singleElement()
        .asString()
        .contains("=7");
  }

  private static JavaFacts code(String body) {
    return Snippets.read(
        """
        import com.datastax.driver.core.*;
        import com.datastax.oss.driver.api.core.CqlSession;
        import com.datastax.oss.driver.api.core.config.*;
        import com.datastax.oss.driver.api.core.type.codec.*;
        import static com.datastax.oss.driver.api.core.config.DefaultDriverOption.*;
        class Setup { %s }\
        """
            .formatted(body));
  }

  @Test
  void readsTheDriversFileWithItsProfiles() {
    assertThat(
            read(
                "application.conf",
                """
                size = 100
                datastax-java-driver {
                  basic.request { consistency = ONE, page-size = ${size} }
                  # basic.request.default-idempotence = true
                  profiles."fast.lane".basic.request.default-idempotence: on
                }
                datastax-java-driver.basic.request.consistency = "LOCAL_QUORUM"
                """))
        .containsExactly(
            "CONSISTENCY=LOCAL_QUORUM @7", "PAGE_SIZE=100 @1", "fast.lane IDEMPOTENT=true @5");
  }

  @Test
  void readsNoVariable() {
    assertThat(
            read(
                "application.conf",
                """
                datastax-java-driver.basic.request {
                  default-idempotence = true
                  default-idempotence = ${?PATH}
                  consistency = ${PATH}
                }\
                """))
        .containsExactly("IDEMPOTENT=true @2", "CONSISTENCY=? @4");
  }

  @Test
  void followsNoInclude(@TempDir Path folder) throws IOException {
    Path other =
        Files.writeString(
            folder.resolve("other.conf"), "datastax-java-driver.basic.request.page-size = 1");
    String text =
        """
        include url("%s")
        include required(file("%s"))
        include classpath("reference.conf")
        include "%1$s"
        datastax-java-driver.basic.request.consistency = ALL
        """
            .formatted(other.toUri(), other.toString().replace('\\', '/'));
    assertThat(read("application.conf", text)).containsExactly("CONSISTENCY=ALL @5");
    assertThat(problems).isEmpty();
  }

  @Test
  void theApplicationsFileBeatsTheReference() {
    String prefix = "datastax-java-driver.basic.request ";
    List<ProjectFile> files =
        List.of(
            Snippets.file("a/application.conf", prefix + "{ consistency = ONE }"),
            Snippets.file("a/reference.conf", prefix + "{ consistency = ALL, page-size = 1 }"));
    assertThat(show(DriverConfiguration.read(files, problems::add)))
        .containsExactly("CONSISTENCY=ONE @1", "PAGE_SIZE=1 @1");
  }

  @Test
  void readsTheFrameworksProperties() {
    assertThat(
            read(
                "application.properties",
                """
                spring.cassandra.request.consistency=one\r
                spring.data.cassandra.fetchSize : 20\r
                #spring.cassandra.request.page-size=1\r
                spring.cassandra.request.serial-consistency=serial\r
                quarkus.cassandra.request.default-idempotence=${IDEMPOTENT}\r
                """))
        .containsExactly("CONSISTENCY=ONE @1", "PAGE_SIZE=20 @2", "IDEMPOTENT=? @5");
    assertThat(
            read(
                "application.yml",
                """
                version: @project.version@
                spring:
                  cassandra.request:
                    consistency: local-one
                  kafka: {request: {page-size: 1}}
                ---
                spring.cassandra.request.page_size: '7'
                """))
        .containsExactly("CONSISTENCY=LOCAL_ONE @4", "PAGE_SIZE=7 @7");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "application.conf|datastax-java-driver { consistency = ONE",
        "application.yml|cassandra: [consistency",
        "application.properties|cassandra.consistency=\\uZZ"
      })
  void aBrokenFileIsAProblem(String path, String text) {
    assertThat(read(path, text)).isEmpty();
    assertThat(problems)
        .singleElement()
        .extracting(Problem::kind)
        .isEqualTo(Problem.Kind.UNPARSABLE);
  }

  @Test
  void aFileAboutSomethingElseIsNotParsed() {
    assertThat(read("nginx.conf", "server { listen 80; consistency")).isEmpty();
    assertThat(problems).isEmpty();
  }

  @Test
  void readsALoaderThatCodeBuilds() {
    assertThat(
            show(
                code("""
                Object m() {
                  ProgrammaticDriverConfigLoaderBuilder loader = DriverConfigLoader.programmaticBuilder().withDuration(REQUEST_TIMEOUT, null);
                  loader.startProfile("bulk");
                  loader.withBoolean(REQUEST_DEFAULT_IDEMPOTENCE, true).endProfile().withString(REQUEST_CONSISTENCY, ConsistencyLevel.ONE.name());
                  return loader.withInt(DefaultDriverOption.REQUEST_PAGE_SIZE, 5).build();
                }\
                """)
                    .defaults()))
        .containsExactly("bulk IDEMPOTENT=true @9", "CONSISTENCY=ONE @9", "PAGE_SIZE=5 @10");
  }

  @Test
  void readsALoadersText() {
    JavaFacts facts =
        code(
            "Object m() { return DriverConfigLoader.fromString(\"datastax-java-driver.basic.request.page-size = 9\"); }");

    assertThat(show(facts.defaults())).containsExactly("PAGE_SIZE=9 @6");
  }

  @Test
  void readsCustomizersAndMapsButNoDerivedProfile() {
    assertThat(
            show(
                code("""
                Object a() { return builder -> builder.withDuration(REQUEST_TIMEOUT, null).withBoolean(REQUEST_DEFAULT_IDEMPOTENCE, true); }
                void b() { OptionsMap.driverDefaults().put("slow", TypedDriverOption.REQUEST_PAGE_SIZE, 1); }
                Object c(CqlSession s) { return s.getContext().getConfig().getDefaultProfile().withString(REQUEST_CONSISTENCY, "ONE"); }
                """)
                    .defaults()))
        .containsExactly("IDEMPOTENT=true @6", "slow PAGE_SIZE=1 @7");
  }

  @Test
  void readsTheQueryOptionsOfDriver3() {
    assertThat(
            show(
                code("""
                Object a() { return new QueryOptions().setMetadataEnabled(false).setDefaultIdempotence(true); }
                void b(Cluster c) { c.getConfiguration().getQueryOptions().setConsistencyLevel(ConsistencyLevel.ALL).setFetchSize(9); }
                """)
                    .defaults()))
        .containsExactly("IDEMPOTENT=true @6", "CONSISTENCY=ALL @7", "PAGE_SIZE=9 @7");
  }

  @Test
  void readsCodecs() {
    assertThat(
            code("""
            static class Dates extends MappingCodec<java.time.Instant, java.util.Date> {}
            void a() { CqlSession.builder().withKeyspace("k").addTypeCodecs(new Dates(), ExtraTypeCodecs.enumNamesOf(Thread.State.class)); }
            void b(Cluster c) { c.getConfiguration().getCodecRegistry().register(com.acme.Codecs.ANY); }
            """)
                .codecs())
        .extracting(JavaType::name)
        .containsExactly("java.util.Date", "java.lang.Thread.State", "?");
  }
}
