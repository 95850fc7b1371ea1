package dev.cqlvet.rules.driver;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.result.Label;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Draft;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.rule.Wording;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.semantics.typed.Parameter;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The values bound to a statement do not fit its markers in number, name or type. */
public final class BindMismatch extends Rule {
  public BindMismatch() {
    super("bind-mismatch", Level.ERROR);
  }

  /** The variants of one statement that reach one call of the driver with the same bindings. */
  private record Occasion(
      Span method, Span sent, List<Span> calls, Optional<Span> added, Optional<Span> bound) {
    static Occasion of(JavaUse use) {
      return new Occasion(
          use.trace().at(),
          use.event().at(),
          use.event().context().calls(),
          use.member().map(Statement.Member::added),
          use.statement().bindings().stream().findFirst().map(Binding::call));
    }
  }

  @Override
  public void check(Program program, Findings findings) {
    IdentityHashMap<JavaUse, List<Misfit>> found = new IdentityHashMap<>();
    for (Run run : program.runs()) {
      run.java()
          .ifPresent(use ->
              found
                  .computeIfAbsent(use, _ -> new ArrayList<>())
                  .addAll(new BindCheck(run, use, CodecCheck.of(use, program)).misfits()));
    }
    Map<Occasion, List<JavaUse>> occasions =
        program.javaUses().stream().collect(groupingBy(Occasion::of, LinkedHashMap::new, toList()));
    for (List<JavaUse> variants : occasions.values()) {
      // The tests that pick a variant and bind a value may agree, without being seen to.
      List<List<Misfit>> misfits =
          variants.stream()
              .map(use ->
                  found.getOrDefault(use, List.of()).stream()
                      .filter(misfit -> variants.size() == 1 || misfit.isOnEveryPath())
                      .toList())
              .toList();
      if (misfits.stream().noneMatch(List::isEmpty)) {
        misfits.getFirst().forEach(misfit -> report(misfit, findings));
      }
    }
  }

  private static void report(Misfit misfit, Findings findings) {
    Draft finding =
        switch (misfit) {
          case Misfit.Stray stray -> report(stray, findings);
          case Misfit.Unset unset -> report(unset, findings);
          case Misfit.WrongType wrong -> report(wrong, findings);
        };
    finding.about(misfit.run());
  }

  private static Draft report(Misfit.Stray stray, Findings findings) {
    List<String> names = stray.markers().stream().map(Parameter::name).toList();
    Optional<String> name = Text.constantOf(stray.binding().marker());
    String count = names.size() + (names.size() == 1 ? " marker" : " markers");
    String excess =
        useOf(stray).statement().bindings().size() > names.size()
            ? ", and more values are bound"
            : ", counted from 0, and none at this index";
    return findings
        .report(
            name.isPresent() ? stray.binding().call() : stray.binding().at(),
            "the statement on `"
                + stray.run().usage().name()
                + "` has "
                + name.map(unknown -> "no marker `" + unknown + "`").orElse(count + excess))
        .label("no marker takes this value")
        .related(List.of(new Label(stray.binding().call(), "bound here")))
        .help(
            names.isEmpty()
                ? "remove the value, or add a marker for it"
                : "bind only its markers: " + Wording.names(names.stream().distinct().toList()));
  }

  private static Draft report(Misfit.Unset unset, Findings findings) {
    JavaUse use = useOf(unset);
    List<Binding> bindings = use.statement().bindings();
    return findings
        .report(
            bindings.isEmpty() ? use.event().at() : bindings.getLast().call(),
            "no value is bound for `%s`, so the server refuses the statement on `%s`"
                .formatted(unset.marker().name(), unset.run().usage().name()))
        .label("a value is missing")
        .related(unset.run().span(unset.marker().source().range()), "this marker gets no value")
        .help(use.isSimple() ? "pass one value for each marker" : "bind every marker of the key");
  }

  private static Draft report(Misfit.WrongType wrong, Findings findings) {
    Parameter marker = wrong.marker();
    Binding binding = wrong.binding();
    String failure =
        useOf(wrong).isSimple()
            ? "the statement fails"
            : "the driver throws CodecNotFoundException";
    return findings
        .report(
            binding.at(),
            "`%s` of `%s` has the type %s, and this value is of type %s, so %s"
                .formatted(
                    marker.name(),
                    wrong.run().usage().name(),
                    marker.type(),
                    binding.type(),
                    failure))
        .label("of type " + binding.type())
        .related(List.of(new Label(binding.call(), "bound here")))
        .related(wrong.run().span(marker.source().range()), "the marker")
        .help("bind a value of type `" + wrong.wanted() + "`");
  }

  private static JavaUse useOf(Misfit misfit) {
    return misfit.run().java().orElseThrow();
  }
}
