package dev.cqlvet.javasrc.project;

import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.syntax.Declaration;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Picks among methods of one name by what is known of the arguments' types. */
public final class Overloads {
  /** The type of a lambda or a method reference. */
  public static final JavaType FUNCTION = JavaType.of("->");

  private static final int IMPOSSIBLE = -1000;

  private Overloads() {}

  /** The method that fits best, or null if none can take the arguments. */
  public static @Nullable JavaMethod pick(
      List<JavaMethod> candidates, List<JavaType> arguments, JavaClass caller) {
    JavaMethod best = null;
    int bestScore = IMPOSSIBLE * 100;
    for (JavaMethod candidate : candidates) {
      boolean variadic = candidate.declaration().variadic();
      if (variadic
          ? arguments.size() < candidate.arity() - 1
          : arguments.size() != candidate.arity()) {
        continue;
      }
      int score = candidates.size() == 1 ? 0 : score(candidate, arguments, caller);
      if (score > bestScore) {
        best = candidate;
        bestScore = score;
      }
    }
    return best;
  }

  /** Whether another method fits as well, and only the type of an argument would tell. */
  public static boolean hasRival(
      JavaMethod picked, List<JavaMethod> candidates, List<JavaType> arguments, JavaClass caller) {
    for (JavaMethod other : candidates) {
      if (other.arity() == picked.arity()
          && arguments.size() == picked.arity()
          && IntStream.range(0, arguments.size())
              .anyMatch(i ->
                  !arguments.get(i).isKnown()
                      && !picked.parameterTypes().get(i).equals(other.parameterTypes().get(i)))
          && score(other, arguments, caller) == score(picked, arguments, caller)) {
        return true;
      }
    }
    return false;
  }

  private static int score(JavaMethod method, List<JavaType> arguments, JavaClass caller) {
    int last = method.arity() - 1;
    boolean spread =
        method.declaration().variadic()
            && !(arguments.size() == method.arity() && arguments.getLast().isArray());
    int score = spread ? -1 : 0;
    for (int i = 0; i < arguments.size(); i++) {
      JavaType parameter = method.parameterTypes().get(Math.min(i, last));
      score +=
          fit(arguments.get(i), spread && i >= last ? parameter.argument(0) : parameter, caller);
    }
    return score;
  }

  private static int fit(JavaType argument, JavaType parameter, JavaClass caller) {
    if (!argument.isKnown() || !parameter.isKnown() || parameter.simpleName().equals("Object")) {
      return 2;
    }
    if (argument.unboxed().name().equals(parameter.unboxed().name())) {
      return argument.isArray() ? fit(argument.argument(0), parameter.argument(0), caller) : 8;
    }
    if (argument.isNumber() && parameter.isNumber()) {
      return 4;
    }
    if (isClosed(parameter)) {
      return IMPOSSIBLE;
    }
    if (isClosed(argument)) {
      return parameter.name().startsWith("java.lang.") && !parameter.simpleName().equals("Enum")
          ? 3
          : IMPOSSIBLE;
    }
    JavaClass known = caller.find(argument);
    if (known != null) {
      return isSubtype(known, parameter) ? 6 : IMPOSSIBLE / 2;
    }
    if (caller.find(parameter) != null) {
      return argument.equals(FUNCTION) ? 3 : IMPOSSIBLE;
    }
    return packageOf(argument).equals(packageOf(parameter))
            || (argument.equals(FUNCTION) && packageOf(parameter).equals("java.util.function"))
        ? 4
        : 1;
  }

  private static boolean isSubtype(JavaClass type, JavaType parameter) {
    return (type.kind() == Declaration.Kind.ENUM && parameter.simpleName().equals("Enum"))
        || type.supertypes().stream().anyMatch(each -> each.name().equals(parameter.name()));
  }

  /** Whether a type has no subtypes. */
  private static boolean isClosed(JavaType type) {
    return type.isArray() || type.isPrimitiveOrBox() || type.equals(JavaType.STRING);
  }

  private static String packageOf(JavaType type) {
    return type.name().substring(0, Math.max(0, type.name().lastIndexOf('.')));
  }
}
