package dev.cqlvet.executor.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

final class DirectiveTest {
  static List<Directive> directives() {
    return List.of(
        new Directive.Advance(Duration.ofSeconds(3601)),
        new Directive.Advance(Duration.ofDays(30)),
        new Directive.Timestamp(-5),
        new Directive.ClockBehind(Duration.ofMillis(200)),
        new Directive.PageSize(2),
        new Directive.Level(Consistency.LOCAL_QUORUM),
        new Directive.ReplicaLag(Duration.ofSeconds(1)));
  }

  @ParameterizedTest
  @MethodSource("directives")
  void readsWhatItWrites(Directive directive) {
    assertThat(Request.of(directive.comment() + "\nUSE a; USE b;"))
        .extracting(Request::directives)
        .containsExactly(List.of(directive), List.of());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--@advance 120s\n",
        "// @ADVANCE 2M\r\n",
        "/* @advance 2 m */",
        "-- @advance\t120000ms;\n"
      })
  void readsItAsPeopleTypeIt(String comment) {
    assertThat(Request.of(comment + "USE a").getFirst().directives())
        .containsExactly(new Directive.Advance(Duration.ofMinutes(2)));
  }
}
