package dev.cqlvet.javasrc.library.mapper;

import static org.assertj.core.api.Assertions.assertThat;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.mapper.MapperBuilder;
import com.datastax.oss.driver.internal.mapper.processor.MapperProcessor;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.javasrc.library.Snippets;
import dev.cqlvet.javasrc.library.mapping.RecordingSession;
import dev.cqlvet.javasrc.library.mapping.Scenarios;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MappersTest {
  @TempDir Path classes;

  @TestFactory
  Stream<DynamicTest> driver3() throws Exception {
    return compiled("mapper3").transcripts();
  }

  @TestFactory
  Stream<DynamicTest> driver4() throws Exception {
    return compiled("mapper4").transcripts();
  }

  /** The real processor generates the DAO, which prepares all its statements when it is made. */
  @Test
  void aDaoPreparesTheStatementsThatAreRead() throws Exception {
    Scenarios scenarios = new Scenarios(getClass(), "mapper4");
    RecordingSession server = new RecordingSession();
    try (URLClassLoader loader =
        scenarios.compile(classes, "-processor", MapperProcessor.class.getName())) {
      MapperBuilder<?> builder =
          (MapperBuilder<?>)
              loader
                  .loadClass("Calls_CityBuilder")
                  .getConstructor(CqlSession.class)
                  .newInstance(server.session());
      Object city = builder.withSchemaValidationEnabled(false).build();
      city.getClass().getMethod("spots").invoke(city);
    }
    List<String> read =
        scenarios
            .indexes()
            .filter(i -> scenarios.code(i).matches("(?!.*(helper|\\*|archive)).*spots\\..*"))
            .flatMap(i -> scenarios.texts(i).stream())
            .map(RecordingSession::normal)
            .toList();
    assertThat(read)
        .hasSameElementsAs(server.take().stream().map(RecordingSession::normal).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "@Data | id is_locked open",
        "@Getter | ",
        "@Value @PropertyStrategy(mutable = false) | id is_locked open made_by",
        "@Data @NamingStrategy(convention = CASE_INSENSITIVE) | id islocked open",
        "@Data @NamingStrategy(convention = UPPER_CAMEL_CASE) | \"Id\" \"IsLocked\" \"Open\"",
        "@Data @NamingStrategy(customConverterClass = Own.class) | "
      })
  void accessorsAndTheConventionDecideAnEntitysColumns(
      String annotations, @Nullable String columns) {
    String source =
        """
        import com.datastax.oss.driver.api.mapper.annotations.*;
        @Entity %s class Gate {
          @PartitionKey private int id;
          private Boolean isLocked;
          private boolean isOpen;
          private final String madeBy = "x";
        }
        """
            .formatted(annotations);
    assertThat(Snippets.read(source).entities().stream().flatMap(it -> it.columns().stream()))
        .extracting(Entity.Column::name)
        .containsExactly(columns == null ? new String[0] : columns.split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource({
    "setHierarchyScanStrategy(null), id shipname tons",
    "setNamingStrategy(null), id tons",
    "setPropertyTransienceStrategy(OPT_IN), id"
  })
  void theSetupOfDriver3LeavesOnlySomeNamesCertain(String setup, String columns) {
    String source =
        """
        import com.datastax.driver.mapping.annotations.*;
        @Table(name = "ships") class Ship { @PartitionKey int id; String shipName; int tons; }
        class Setup { Object mapper = new DefaultPropertyMapper().%s; }
        """
            .formatted(setup);
    assertThat(Snippets.read(source).entities().getFirst().columns())
        .extracting(Entity.Column::name)
        .containsExactly(columns.split(" ", -1));
  }

  private Scenarios compiled(String name) throws Exception {
    Scenarios scenarios = new Scenarios(getClass(), name);
    scenarios.compile(classes, "-proc:none").close();
    return scenarios;
  }
}
