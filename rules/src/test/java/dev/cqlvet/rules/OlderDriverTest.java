package dev.cqlvet.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.source.SourceFile;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Driver 2 has driver 3's packages, but its code does not compile against that jar. */
class OlderDriverTest {
  @Test
  void itsDatesAreTimestamps() {
    String members =
        """
        void open(int id, java.util.Date day) {
          session.execute(session.prepare("UPDATE hotels SET opened = ? WHERE id = ?").bind().setDate(0, day).setInt(1, id));
          session.execute("SELECT opened FROM hotels").one().getDate("opened");
        }
        """;
    SourceFile schema =
        new SourceFile("schema.cql", "CREATE TABLE hotels (id int PRIMARY KEY, opened timestamp);");
    SourceFile code = Snippet.forLibrary("driver3").complete("Hotels", members);

    assertThat(new Example("", "", List.of(schema, code)).scan(Catalogue.rules()).findings())
        .extracting(finding -> finding.rule().id())
        .doesNotContain("bind-mismatch", "result-mismatch");
  }
}
