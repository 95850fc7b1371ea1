package dev.cqlvet.javasrc.retry;

import dev.cqlvet.javasrc.project.JavaMethod;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Expr;
import dev.cqlvet.javasrc.syntax.Stmt;
import dev.cqlvet.javasrc.syntax.Walk;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Reads the annotations with which a proxy calls a method again. */
public final class RetryAnnotations {
  private static final Set<String> ANNOTATIONS = Set.of("Retryable", "Retry");
  private static final Set<String> OVERRIDE = Set.of("Override");
  private static final List<String> RETRIED =
      List.of("value", "include", "includes", "retryFor", "retryOn");
  private static final List<String> NOT_RETRIED =
      List.of("exclude", "excludes", "noRetryFor", "abortOn");

  private RetryAnnotations() {}

  /** The annotation on a method, or on its class, that has it retried after a timeout. */
  public static Optional<Span> on(JavaMethod method) {
    if (method.is(Declaration.Modifier.PRIVATE) || method.initializes()) {
      return Optional.empty();
    }
    return method
        .annotationCalled(ANNOTATIONS)
        .or(() -> method.scope().annotationCalled(ANNOTATIONS))
        .or(() -> inherited(method))
        .filter(RetryAnnotations::coversTimeout)
        .map(Declaration.Annotation::at);
  }

  /** A proxy also heeds the annotation on the interface's method. */
  private static Optional<Declaration.Annotation> inherited(JavaMethod method) {
    return method.annotationCalled(OVERRIDE).isEmpty()
        ? Optional.empty()
        : method.scope().lineage().stream()
            .skip(1)
            .flatMap(parent -> parent.methods(method.name()).stream())
            .filter(method::hasSignatureOf)
            .flatMap(declared -> declared.annotationCalled(ANNOTATIONS).stream())
            .findFirst();
  }

  private static boolean coversTimeout(Declaration.Annotation annotation) {
    List<String> retried = classes(annotation, RETRIED);
    boolean triesOnce =
        annotation.members().get("maxAttempts") instanceof Expr.Literal attempts
            && attempts.value().number().orElse(0) == 1;
    return !triesOnce
        && (retried.isEmpty() || retried.stream().anyMatch(Timeouts::areCoveredBy))
        && classes(annotation, NOT_RETRIED).stream().noneMatch(Timeouts::areCoveredBy);
  }

  private static List<String> classes(Declaration.Annotation annotation, List<String> members) {
    return members.stream()
        .map(annotation.members()::get)
        .filter(Objects::nonNull)
        .flatMap(
            each -> Walk.expressions(new Stmt.Evaluate(each), Expr.ClassLiteral.class).stream())
        .map(literal -> literal.type().name())
        .toList();
  }
}
