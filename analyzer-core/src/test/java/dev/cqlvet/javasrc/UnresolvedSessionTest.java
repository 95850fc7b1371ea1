package dev.cqlvet.javasrc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.source.SourceFile;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Sessions that come from a jar, so that no type tells what they are. */
class UnresolvedSessionTest {
  @Test
  void whatIsCalledASessionIsOne() {
    String source =
        """
        import com.datastax.driver.core.Row;
        class A extends org.example.BaseDao {
          Row read(org.example.Tenants tenants) {
            session.execute("TRUNCATE a");
            jdbc.execute("TRUNCATE b");
            return tenants.getSession().execute("SELECT c FROM d").one();
          }
        }
        """;

    assertThat(Fixtures.transcript(Fixtures.read(List.of(new SourceFile("A.java", source)))))
        .contains("run: TRUNCATE a", "run2: SELECT c FROM d")
        .noneMatch(line -> line.contains("TRUNCATE b"));
  }
}
