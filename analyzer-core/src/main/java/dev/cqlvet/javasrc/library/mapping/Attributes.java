package dev.cqlvet.javasrc.library.mapping;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.eval.World;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.Annotated;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.value.Conditions;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The members of one annotation, evaluated where it is written. */
public record Attributes(World world, JavaClass scope, Declaration.Annotation annotation) {
  /** The annotation of this qualified name on a class, field or method. */
  public static Optional<Attributes> of(World world, Annotated on, String name) {
    return on.annotation(name).map(found -> new Attributes(world, on.scope(), found));
  }

  /** The annotation on a class, or else on the nearest of its supertypes. */
  public static Optional<Attributes> inherited(World world, JavaClass type, String name) {
    return first(world, type.lineage(), name);
  }

  /** The annotation on the first of several declarations that has it. */
  public static Optional<Attributes> first(
      World world, List<? extends Annotated> places, String name) {
    for (Annotated place : places) {
      Optional<Attributes> found = of(world, place, name);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  public Span at() {
    return annotation.at();
  }

  /** A member and where it is written; empty if it is left out, or is the empty string. */
  public Optional<Argument> argument(String member) {
    return all(member).stream().findFirst();
  }

  /** The elements of a member that is an array. */
  public List<Argument> all(String member) {
    List<Argument> values = new ArrayList<>();
    for (Expr element : elements(member)) {
      Value value = world.evaluate(scope, element);
      if (!Text.constantOf(value).equals(Optional.of(""))) {
        values.add(new Argument(value, element.at()));
      }
    }
    return values;
  }

  public Optional<Text> text(String member) {
    return argument(member).map(given -> Text.of(given.value(), given.at()));
  }

  /** Where a boolean member is set to true. */
  public Optional<Span> flag(String member) {
    return argument(member)
        .filter(given -> Conditions.truth(given.value()).orElse(false))
        .map(Argument::at);
  }

  public long number(String member, long fallback) {
    return argument(member).map(given -> given.value().number().orElse(fallback)).orElse(fallback);
  }

  /** The name of the enum constant that a member is; empty if the member is left out. */
  public Optional<String> constant(String member) {
    return constants(member).stream().findFirst();
  }

  /** Whether a member is the enum constant of this name. */
  public boolean is(String member, String constant) {
    return constants(member).contains(constant);
  }

  /** The names of the enum constants in a member, however they are imported. */
  public List<String> constants(String member) {
    List<String> names = new ArrayList<>();
    for (Expr element : elements(member)) {
      if (element instanceof Expr.Select select) {
        names.add(select.name());
      } else if (element instanceof Expr.Name name) {
        names.add(name.name());
      }
    }
    return names;
  }

  /** The class that a member names. */
  public Optional<JavaType> type(String member) {
    return argument(member).map(given -> given.value().type().argument(0));
  }

  private List<Expr> elements(String member) {
    Expr written = annotation.members().get(member);
    if (written instanceof Expr.NewArray array) {
      return array.members();
    }
    return written == null ? List.of() : List.of(written);
  }
}
