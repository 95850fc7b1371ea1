package dev.cqlvet.semantics.value;

import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.cql.print.TermPrinter;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Routine;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.Verdict;
import dev.cqlvet.semantics.lookup.Context;
import dev.cqlvet.semantics.lookup.Leniency;
import dev.cqlvet.semantics.lookup.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the overload that a call means, as the server does. */
record Functions(Context context, Table table) {
  private static final int MAX_LISTED = 4;

  /** The operators are functions of the server's, which a quoted name can call. */
  private static final List<String> OPERATORS =
      List.of("_add", "_substract", "_multiply", "_divide", "_modulo", "_negate");

  /** A function that returns a bigint can be added to a counter. */
  static CqlType uncounted(CqlType type) {
    return type == NativeType.COUNTER ? NativeType.BIGINT : type;
  }

  Signature resolve(Invocation invocation, Optional<CqlType> receiver) {
    List<Signature> candidates =
        switch (invocation.term()) {
          case Term.Call call -> named(call, invocation, receiver);
          case Term.Cast cast -> casts(cast);
          case Term.Arithmetic sum -> Operators.binary(sum.operator());
          default -> Operators.negations();
        };
    List<Signature> fitting = new ArrayList<>();
    for (Signature candidate : candidates) {
      boolean returns =
          candidates.size() == 1
              || receiver.isEmpty()
              || Fit.of(candidate.returns(), receiver.get()) != Fit.NONE;
      Fit fit = returns ? candidate.fit(invocation.arguments()) : Fit.NONE;
      if (fit == Fit.EXACT) {
        return candidate;
      } else if (fit == Fit.WEAK) {
        fitting.add(candidate);
      }
    }
    if (fitting.isEmpty()) {
      throw invocation.mismatch(advice(invocation, candidates, receiver));
    }
    return fitting.size() == 1 ? fitting.getFirst() : choose(invocation, fitting, receiver);
  }

  /** The keyspace of the function that a call names, where it is not one of the server's own. */
  Optional<String> homeOf(Term.Call call) {
    String keyspace = call.function().keyspace().map(Name::value).orElse(table.keyspace());
    boolean declared = !routines(keyspace, call.function().name().value()).isEmpty();
    return declared || (call.function().keyspace().isPresent() && !keyspace.equals("system"))
        ? Optional.of(keyspace)
        : Optional.empty();
  }

  private List<Signature> casts(Term.Cast cast) {
    String target = TermPrinter.print(cast.type());
    if (target.equals("varchar") && !context.allows(Leniency.QUIRKS)) {
      throw Refusal.invalid(
          cast.type().range(),
          "the server has no CAST to varchar",
          "write text, which is the same type");
    }
    return Operators.casts(NativeType.named(target).orElseThrow());
  }

  private static Signature choose(
      Invocation invocation, List<Signature> fitting, Optional<CqlType> receiver) {
    if (invocation.isVague() || receiver.filter(type -> !type.isKnown()).isPresent()) {
      Signature any = fitting.getFirst();
      boolean agree = fitting.stream().allMatch(other -> other.returns().equals(any.returns()));
      return new Signature(
          any.name(),
          unknowns(invocation),
          agree ? any.returns() : CqlType.Unknown.TYPE,
          any.aggregate());
    }
    boolean plainArithmetic =
        invocation.term() instanceof Term.Arithmetic
            && invocation.arguments().stream()
                .noneMatch(argument -> argument.term() instanceof Term.Marker);
    return fitting.stream()
        .filter(signature ->
            plainArithmetic
                && receiver.isPresent()
                && signature.parameters().stream().allMatch(receiver.get()::equals))
        .findFirst()
        .orElseThrow(invocation::untyped);
  }

  private List<Signature> named(Term.Call call, Invocation invocation, Optional<CqlType> receiver) {
    Name name = call.function().name();
    Optional<String> qualifier = call.function().keyspace().map(Name::value);
    String keyspace = qualifier.orElse(table.keyspace());
    List<Signature> found = new ArrayList<>();
    routines(keyspace, name.value())
        .forEach(routine ->
            found.add(
                new Signature(
                    keyspace + "." + routine.name(),
                    routine.parameters(),
                    routine.returns(),
                    routine.isAggregate())));
    if (qualifier.isEmpty() || keyspace.equals("system")) {
      found.addAll(natives(name, invocation, receiver));
    }
    if (!found.isEmpty()) {
      return List.copyOf(found);
    }
    boolean absent = keyspace.equals("system") || context.catalog().isExhaustive(keyspace);
    if (absent
        && !name.hasHole()
        && !OPERATORS.contains(name.value())
        && !context.allows(Leniency.OWN_NAMES)) {
      Stream<String> declared =
          context.catalog().keyspace(keyspace).routines().stream().map(Routine::name);
      throw Refusal.unknown(
          name,
          "there is no function " + Refusal.name(name),
          Stream.concat(declared, NativeFunctions.NAMES.stream()).toList());
    }
    return List.of(
        new Signature(
            keyspace + "." + name.value(), unknowns(invocation), CqlType.Unknown.TYPE, false));
  }

  private List<Signature> natives(Name written, Invocation invocation, Optional<CqlType> receiver) {
    String name = NativeFunctions.canonical(written.value());
    if (name.equals("token")) {
      return List.of(
          new Signature(
              name,
              table.isComplete() && !invocation.isVague()
                  ? table.partitionKey().stream().map(Column::type).toList()
                  : unknowns(invocation),
              NativeType.BIGINT,
              false));
    }
    if (NativeFunctions.isRetired(written.value()) && !context.allows(Leniency.OLD_FORMS)) {
      throw new Refusal(
          Verdict.Kind.UNKNOWN_NAME,
          written.range(),
          Refusal.name(written) + " was removed in Cassandra 5.0",
          "call " + name + " instead");
    }
    return GenericFunctions.has(name)
        ? List.of(new GenericFunctions(context, name, invocation, receiver).signature())
        : NativeFunctions.overloads(name);
  }

  private List<Routine> routines(String keyspace, String name) {
    return context
        .catalog()
        .candidates(keyspace)
        .flatMap(home -> home.routines().stream())
        .filter(routine -> routine.name().equals(name))
        .toList();
  }

  private static List<CqlType> unknowns(Invocation invocation) {
    return Collections.nCopies(invocation.arguments().size(), CqlType.Unknown.TYPE);
  }

  private static String advice(
      Invocation invocation, List<Signature> candidates, Optional<CqlType> receiver) {
    if (receiver.isPresent()
        && candidates.stream()
            .anyMatch(candidate -> candidate.fit(invocation.arguments()) != Fit.NONE)) {
      return "the result must be of type "
          + receiver.get()
          + ": use values of that type, or CAST it";
    }
    if (candidates.isEmpty() || candidates.size() > MAX_LISTED) {
      return invocation.term() instanceof Term.Cast
          ? "CAST converts between numbers, between dates and timestamps, and to text"
          : "give it values of the types that it works on";
    }
    return "it takes "
        + candidates.stream().map(Signature::parameterList).collect(Collectors.joining(" or "));
  }
}
