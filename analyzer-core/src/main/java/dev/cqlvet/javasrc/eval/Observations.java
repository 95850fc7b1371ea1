package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.DriverDefault;
import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.LoopProperty;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Trace;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.Span;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What traces show of the project as a whole. {@link JavaFacts} says what each part means. */
public final class Observations {
  private final Set<DriverDefault> defaults = new LinkedHashSet<>();
  private final Set<JavaType> codecs = new LinkedHashSet<>();
  private final Set<String> enums = new HashSet<>();
  private final Set<Span> kept = new HashSet<>();
  private final Set<LoopProperty> fromLoops = new HashSet<>();

  Observations() {}

  public void driverDefault(DriverDefault changed) {
    defaults.add(changed);
  }

  public void codecFor(JavaType type) {
    codecs.add(type);
  }

  /** Notes a class that a value is taken from, or that is bound. Only enums are of interest. */
  public void used(JavaClass type) {
    if (type.kind() == Declaration.Kind.ENUM) {
      enums.add(type.name());
    }
  }

  void kept(Statement prepared) {
    kept.add(prepared.origin());
  }

  void setFromLoop(LoopProperty property) {
    fromLoops.add(property);
  }

  /** These, with the rest of what the reader has found. */
  public JavaFacts with(
      List<Trace> traces,
      List<Entity> entities,
      Map<String, List<String>> properties,
      List<Problem> problems) {
    return new JavaFacts(
        traces,
        entities,
        List.copyOf(defaults),
        List.copyOf(codecs),
        properties,
        Set.copyOf(enums),
        Set.copyOf(kept),
        Set.copyOf(fromLoops),
        problems);
  }
}
