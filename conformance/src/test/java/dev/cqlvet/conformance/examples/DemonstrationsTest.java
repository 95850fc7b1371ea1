package dev.cqlvet.conformance.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.analysis.result.Demonstration;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.Trial;
import dev.cqlvet.conformance.replay.Comparison;
import dev.cqlvet.conformance.server.Server;
import dev.cqlvet.conformance.server.WithServer;
import dev.cqlvet.executor.script.Directive;
import dev.cqlvet.executor.script.Request;
import dev.cqlvet.rules.Catalogue;
import dev.cqlvet.rules.Examples;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What the rules' pages and the example projects demonstrate also happens on the server. */
@WithServer
final class DemonstrationsTest {
  static Stream<Arguments> scripts() throws IOException {
    return Stream.concat(
            Catalogue.rules().stream().flatMap(rule -> Examples.demonstrate(rule).stream()),
            ExampleProject.all().stream().flatMap(project -> project.scan().findings().stream()))
        .flatMap(DemonstrationsTest::variants);
  }

  private static Stream<Arguments> variants(Finding finding) {
    if (!(finding.demonstration().orElse(null) instanceof Demonstration.Confirmed confirmed)) {
      return Stream.empty();
    }
    String name = finding.rule().id() + " at " + finding.primary().span();
    return Stream.concat(
        variant(name + ", as written", confirmed.asWritten()),
        confirmed.fixed().stream().flatMap(fixed -> variant(name + ", with the fix", fixed)));
  }

  /** One node cannot show a replica that lags. */
  private static Stream<Arguments> variant(String name, Trial trial) {
    boolean lags =
        Request.of(trial.script()).stream()
            .anyMatch(request -> request.directive(Directive.ReplicaLag.class).isPresent());
    return lags ? Stream.empty() : Stream.of(Arguments.argumentSet(name, trial.script()));
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void theServerAnswersAsTheExecutorDid(String script, Server server) {
    Comparison comparison = Comparison.of(server, script);
    assertThat(comparison.modelled()).isEqualTo(comparison.recorded());
  }
}
