package dev.cqlvet.rules.driver;

import dev.cqlvet.analysis.model.JavaUse;
import dev.cqlvet.analysis.model.Run;
import dev.cqlvet.analysis.model.WriteRun;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.Guard;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Parameter;
import dev.cqlvet.source.MappedText;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Holds the values of one run against its markers. */
record BindCheck(Run run, JavaUse use, Optional<CodecCheck> codecs) {
  /** A wrong name or count shifts or leaves out other values, so it is the only misfit. */
  List<Misfit> misfits() {
    // What an opaque test calls its marker is not known.
    if (!showsAllMarkers() || run.hasUnreadTest() || (codecs.isEmpty() && !isUsersText())) {
      return List.of();
    }
    return use.statement().bindings().stream()
        .filter(this::isStray)
        .findFirst()
        .<Misfit>map(binding -> new Misfit.Stray(run, binding, markers()))
        .or(() ->
            markers().stream()
                .filter(marker ->
                    use.hasAllBindings() && use.bindingsOf(marker).isEmpty() && needsValue(marker))
                .findFirst()
                .map(marker -> new Misfit.Unset(run, marker)))
        .map(List::of)
        .orElseGet(() -> codecs.map(this::wrongTypes).orElse(List.of()));
  }

  /** One for each call that takes a faulty value. */
  private List<Misfit> wrongTypes(CodecCheck codecs) {
    Set<Span> faultyCalls = new HashSet<>();
    List<Misfit> misfits = new ArrayList<>();
    for (Parameter marker : markers()) {
      for (Binding binding : use.bindingsOf(marker)) {
        if (hasWrongType(binding, marker, codecs) && faultyCalls.add(binding.call())) {
          misfits.add(new Misfit.WrongType(run, binding, marker, codecs.wanted(marker.type())));
        }
      }
    }
    return misfits;
  }

  /**
   * Text that is joined in may bring markers, unless it is a number, quoted, or names the table.
   */
  private boolean showsAllMarkers() {
    Text text = use.statement().text();
    int inNames =
        run.written().source().tables().stream()
            .map(name -> withoutOpenEnd(name.range()))
            .mapToInt(name -> rawHoles(text.slice(name.start(), name.end())))
            .sum();
    return rawHoles(text) == inNames;
  }

  /** What is glued to a finished name, or ends the statement, may go on with further clauses. */
  private Range withoutOpenEnd(Range name) {
    String text = run.written().text().text();
    int last = name.end() - 1;
    boolean isGlued =
        last > name.start()
            && (Character.isLetterOrDigit(text.charAt(last - 1))
                || text.charAt(last - 1) == MappedText.HOLE);
    return isGlued || text.substring(name.end()).isBlank() ? new Range(name.start(), last) : name;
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

  /** What a mapper or Spring writes itself has the markers that it binds. */
  private boolean isUsersText() {
    return run.written().text().pieceAt(run.typed().source().range().start())
        instanceof MappedText.Verbatim;
  }

  private List<Parameter> markers() {
    return run.written().alternatives().getFirst().parameters();
  }

  /** The server passes over a simple statement's named values that it has no marker for. */
  private boolean isStray(Binding binding) {
    // A mapper's helper passes over the properties that are null.
    boolean namesKnown =
        !use.isSimple()
            && use.statement().setting(Setting.Option.WRITES_NULLS).isEmpty()
            && markers().stream()
                .noneMatch(
                    marker -> MappedText.hasHole(marker.name()) || marker.name().contains("("));
    return JavaUse.hasKnownMarker(binding)
        && !isSupposed(binding)
        && (binding.marker().number().isPresent() || namesKnown)
        && markers().stream().noneMatch(marker -> JavaUse.reaches(binding, marker));
  }

  /** A helper that binds by the class of an object has a branch for each of its statements. */
  private static boolean isSupposed(Binding binding) {
    return binding.when().guards().stream().anyMatch(Guard::supposesClass);
  }

  private boolean needsValue(Parameter marker) {
    return use.isSimple()
        || (run.where().stream()
                .anyMatch(
                    test -> test.value().contains(term -> term.source().equals(marker.source())))
            && isKeyForCertain());
  }

  private boolean isKeyForCertain() {
    return !(run instanceof WriteRun write && write.isInsert())
        || (run.table().isComplete()
            && run.definitions().stream().map(Table::primaryKey).distinct().count() == 1);
  }

  /** A marker with no column, such as a TTL's, has its type whatever the table. */
  private boolean hasWrongType(Binding binding, Parameter marker, CodecCheck codecs) {
    return !(binding.value() instanceof Value.Null)
        && !isSupposed(binding)
        && (marker.column().isEmpty() || run.definitions().stream().allMatch(Table::isComplete))
        && run.written().alternatives().stream()
            .map(accepted -> accepted.parameters().get(marker.source().index()).type())
            .allMatch(type ->
                use.isSimple()
                    ? codecs.failsUnprepared(binding.type(), type)
                    : codecs.fails(binding.type(), type));
  }
}
