package dev.cqlvet.source.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
  private static final Path BASE = Path.of("project").toAbsolutePath();

  @ParameterizedTest
  @CsvSource({
    "legacy, legacy/a.cql, true",
    "legacy, app/legacy/db/a.cql, true",
    "legacy/, app/legacy/a.cql, true",
    "legacy, legacy-tools/a.cql, false",
    "/legacy, app/legacy/a.cql, false",
    "./legacy, legacy/a.cql, true",
    "./legacy, app/legacy/a.cql, false",
    "db/old, db/old/a.cql, true",
    "db/old, app/db/old/a.cql, false",
    "db\\old, db/old/a.cql, true",
    "db/*.cql, db/a.cql, true",
    "db/*.cql, db/old/a.cql, false",
    "db/**, db/old/a.cql, true",
    "db/**/a.cql, db/a.cql, true",
    "**/generated/**, generated/A.java, true",
    "**/generated/**, app/src/generated/a/A.java, true",
    "**/*.cql, a.cql, true",
    "*.cql, a.cql.bak, false",
    "V?__*.cql, db/V1__init.cql, true",
    "V?__*.cql, db/V10__init.cql, false",
    "a.cql, ../a.cql, false",
  })
  void readsPatternsAsGitDoes(String pattern, String path, boolean matches) {
    assertThat(new Glob(BASE, pattern).matches(BASE.resolve(path).normalize())).isEqualTo(matches);
  }

  @Property(tries = 200, seed = "1")
  void nameWithoutWildcardsMatchesOnlyItself(
      @ForAll @AlphaChars @Chars({'(', '[', '+', '$', '{', ' '}) @StringLength(min = 1, max = 12)
          String name) {
    Glob glob = new Glob(BASE, name);
    assertThat(glob.matches(BASE.resolve(name))).isTrue();
    assertThat(glob.matches(BASE.resolve(name + "x"))).isFalse();
  }
}
