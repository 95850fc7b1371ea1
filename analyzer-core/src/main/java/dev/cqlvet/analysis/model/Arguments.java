package dev.cqlvet.analysis.model;

import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.javasrc.fact.Binding;
import dev.cqlvet.javasrc.fact.Choice;
import dev.cqlvet.javasrc.fact.Items;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.typed.Expr;
import dev.cqlvet.semantics.typed.Scalar;
import dev.cqlvet.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Finds the value behind each term of one run, so that CQL's values and Java's can be compared. */
record Arguments(Written written, Optional<JavaUse> java) {
  /** The Java reader numbers its unknown values upwards. */
  private static final AtomicInteger LAST_UNKNOWN = new AtomicInteger(Integer.MIN_VALUE);

  Argument of(Expr expr) {
    Span at = written.span(expr.source().range());
    return switch (expr) {
      case Expr.Bound marker -> bound(marker, at);
      case Expr.Opaque opaque -> joined(opaque.source(), at);
      case Expr.Null _ -> plain(new Value.Null(at), at);
      case Expr.Constant constant -> plain(literal(constant, at), at);
      case Expr.Elements _, Expr.Entries _ -> plain(Items.of(JavaType.UNKNOWN, parts(expr)), at);
      case Expr.Call call when !call.arguments().isEmpty() ->
          plain(new Value.Computed(call.function(), parts(call), JavaType.UNKNOWN, at), at);
      case Expr.Call _,
          Expr.ColumnValue _,
          Expr.Field _,
          Expr.Element _,
          Expr.Slice _,
          Expr.Metadata _ ->
          unknown(at);
    };
  }

  List<Binding> bindings(Expr.Bound marker) {
    return java.isPresent() && written.verdict() instanceof Verdict.Accepted accepted
        ? java.get().bindingsOf(accepted.parameters().get(marker.index()))
        : List.of();
  }

  private List<Value> parts(Expr expr) {
    return expr.children().stream().map(child -> of(child).value()).toList();
  }

  private Argument bound(Expr.Bound marker, Span at) {
    List<Binding> bindings = bindings(marker);
    if (bindings.isEmpty()) {
      return unknown(at);
    }
    List<Choice.Alternative> possible = new ArrayList<>();
    for (Binding binding : bindings) {
      if (binding.when().isAlways()) {
        possible.clear();
      }
      for (Choice.Alternative each : Choice.alternativesOf(binding.value())) {
        var guards = new ArrayList<>(binding.when().guards());
        guards.addAll(each.guards());
        possible.add(new Choice.Alternative(guards, each.value()));
      }
    }
    Value value = possible.size() == 1 ? possible.getFirst().value() : new Choice(possible);
    return new Argument(value, bindings.getLast().at(), Optional.of(bindings.getLast()));
  }

  private Argument joined(Term term, Span at) {
    if (java.isEmpty()) {
      return unknown(at);
    }
    Range range = term.range();
    int quote =
        term instanceof Term.Literal literal && literal.kind() == Term.Literal.Kind.STRING ? 1 : 0;
    Text part = java.get().statement().text().slice(range.start() + quote, range.end() - quote);
    if (part.segments().size() == 1 && part.segments().getFirst() instanceof Text.Hole hole) {
      return plain(hole.value(), hole.at());
    }
    return part.parts().isEmpty() ? unknown(at) : plain(part.withOrigin(at), at);
  }

  private Value literal(Expr.Constant constant, Span at) {
    return switch (constant.value()) {
      case Scalar.Whole(var whole) when whole.bitLength() < Long.SIZE ->
          new Value.Constant(whole.longValue(), at);
      case Scalar.Real(double real) -> new Value.Constant(real, at);
      case Scalar.Bool(boolean truth) -> new Value.Constant(truth, at);
      case Scalar.Text(String text) -> Text.generated(text, at);
      case Scalar.Uuid(var uuid) -> Text.generated(uuid.toString(), at);
      case Scalar other -> Text.generated(other.toString(), at);
    };
  }

  private static Argument unknown(Span at) {
    return plain(new Value.Unknown(JavaType.UNKNOWN, at, LAST_UNKNOWN.incrementAndGet()), at);
  }

  private static Argument plain(Value value, Span at) {
    return new Argument(value, at, Optional.empty());
  }
}
