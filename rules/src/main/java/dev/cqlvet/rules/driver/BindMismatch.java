package dev.cqlvet.rules.driver;

import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.TableUsage;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.analysis.result.Level;
import dev.cqlvet.analysis.rule.Findings;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.rule.Wording;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Parameter;
import dev.cqlvet.source.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The values bound to a statement do not fit its markers in number, name or type. */
public final class BindMismatch extends Rule {
  public BindMismatch() {
    super("bind-mismatch", Level.ERROR);
  }

  @Override
  public void check(Program program, Findings findings) {
    Stream.concat(program.writes().stream(), program.queries().stream())
        .forEach(run ->
            run.java()
                .filter(use -> showsAllMarkers(run, use))
                .ifPresent(use ->
                    CodecCheck.of(use.statement().api(), program)
                        .ifPresent(codecs -> new Check(run, use, codecs, findings).report())));
  }

  /**
   * Text that is joined in may bring markers, unless it is a number, quoted, or names the table.
   */
  private static boolean showsAllMarkers(Run run, JavaUse use) {
    Text text = use.statement().text();
    int inNames =
        run.written().source().tables().stream()
            .mapToInt(name -> rawHoles(text.slice(name.range().start(), name.range().end())))
            .sum();
    return rawHoles(text) == inNames;
  }

  private static int rawHoles(Text text) {
    return (int)
        text.segments().stream()
            .filter(part ->
                part instanceof Text.Hole hole
                    && hole.quoting() == Text.Quoting.RAW
                    && !hole.value().type().isNumber())
            .count();
  }

  private record Check(Run run, JavaUse use, CodecCheck codecs, Findings findings) {
    /** A wrong name or count shifts or leaves out other values, so it is the only finding. */
    void report() {
      Optional<Binding> stray =
          use.statement().bindings().stream().filter(this::isStray).findFirst();
      if (stray.isPresent()) {
        reportStray(stray.get());
        return;
      }
      markers().stream()
          .filter(marker ->
              use.hasAllBindings() && use.bindingsOf(marker).isEmpty() && needsValue(marker))
          .findFirst()
          .ifPresentOrElse(this::reportUnset, this::reportTypes);
    }

    /** One call with several faulty values gives one finding. */
    private void reportTypes() {
      Set<Span> faultyCalls = new HashSet<>();
      for (Parameter marker : markers()) {
        for (Binding binding : use.bindingsOf(marker)) {
          if (hasWrongType(binding, marker) && faultyCalls.add(binding.call())) {
            reportType(binding, marker);
          }
        }
      }
    }

    private List<Parameter> markers() {
      return run.written().alternatives().getFirst().parameters();
    }

    private boolean isSimple() {
      return use.statement().form() == Statement.Form.SIMPLE;
    }

    /** The server passes over a simple statement's named values that it has no marker for. */
    private boolean isStray(Binding binding) {
      boolean namesKnown =
          !isSimple()
              && markers().stream()
                  .allMatch(
                      marker -> TableUsage.isNamed(marker.name()) && !marker.name().contains("("));
      return JavaUse.hasKnownMarker(binding)
          && (binding.marker().number().isPresent() || namesKnown)
          && markers().stream().noneMatch(marker -> JavaUse.reaches(binding, marker));
    }

    private boolean needsValue(Parameter marker) {
      return isSimple()
          || (run.where().stream()
                  .anyMatch(test ->
                      test.value()
                          .flatten()
                          .anyMatch(term -> term.source().equals(marker.source())))
              && isKeyForCertain());
    }

    private boolean isKeyForCertain() {
      return !(run instanceof WriteRun write && write.isInsert())
          || (run.table().isComplete()
              && run.definitions().stream().map(Table::primaryKey).distinct().count() == 1);
    }

    /** A marker with no column, such as a TTL's, has its type whatever the table. */
    private boolean hasWrongType(Binding binding, Parameter marker) {
      return !(binding.value() instanceof Value.Null)
          && (marker.column().isEmpty() || run.definitions().stream().allMatch(Table::isComplete))
          && run.written().alternatives().stream()
              .map(accepted -> accepted.parameters().get(marker.source().index()).type())
              .allMatch(type ->
                  isSimple()
                      ? codecs.failsUnprepared(binding.type(), type)
                      : codecs.fails(binding.type(), type));
    }

    private void reportStray(Binding binding) {
      List<String> names = markers().stream().map(Parameter::name).distinct().toList();
      String statement = "the statement on `" + run.usage().name() + "` has ";
      Optional<String> name = Text.constantOf(binding.marker());
      String excess =
          use.statement().bindings().size() > markers().size()
              ? ", and more values are bound"
              : ", counted from 0, and none at this index";
      findings
          .report(
              name.isPresent() ? binding.call() : binding.at(),
              name.map(unknown -> statement + "no marker `" + unknown + "`")
                  .orElse(
                      statement
                          + markers().size()
                          + (markers().size() == 1 ? " marker" : " markers")
                          + excess))
          .label("no marker takes this value")
          .about(run)
          .help(
              names.isEmpty()
                  ? "remove the value, or add a marker for it"
                  : "its markers are " + Wording.names(names));
    }

    private void reportUnset(Parameter marker) {
      Span call =
          use.statement().bindings().isEmpty()
              ? use.event().at()
              : use.statement().bindings().getLast().call();
      findings
          .report(
              call,
              "no value is bound for `"
                  + marker.name()
                  + "`, so the server refuses the statement on `"
                  + run.usage().name()
                  + "`")
          .label("a value is missing")
          .about(run)
          .related(run.span(marker.source().range()), "this marker gets no value")
          .help(isSimple() ? "pass one value for each marker" : "bind every marker of the key");
    }

    private void reportType(Binding binding, Parameter marker) {
      String failure =
          isSimple() ? "the statement fails" : "the driver throws CodecNotFoundException";
      findings
          .report(
              binding.at(),
              "`%s` of `%s` has the type %s, and this value is of type %s, so %s"
                  .formatted(
                      marker.name(), run.usage().name(), marker.type(), binding.type(), failure))
          .label("of type " + binding.type())
          .about(run)
          .related(binding.call(), "bound here")
          .related(run.span(marker.source().range()), "the marker")
          .help("bind a value of type `" + codecs.wanted(marker.type()) + "`");
    }
  }
}
