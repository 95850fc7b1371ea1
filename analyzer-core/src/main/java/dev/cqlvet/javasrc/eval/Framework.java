package dev.cqlvet.javasrc.eval;

import dev.cqlvet.javasrc.fact.Entity;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.project.JavaClass;
import dev.cqlvet.javasrc.project.JavaMethod;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A library that implements the project's own interfaces, or maps its classes to tables. */
public interface Framework {
  /**
   * Evaluates a call on an object of one of the project's types, where the project has no code for
   * it. Each method without a body in a file that names Cassandra is also called once on its own,
   * with parameters as its arguments and its name as the call's place.
   *
   * @param call the receiver's type has the type arguments that are known
   * @param type the receiver's class or interface
   * @param declared the method, or null if the type inherits it from a library
   * @return null if the type is not this framework's
   */
  @Nullable Value call(Invocation call, JavaClass type, @Nullable JavaMethod declared);

  /** Whether it implements an interface, so that any code that names it may reach Cassandra. */
  boolean implementsType(JavaClass type);

  /** The table that this framework stores a class in, if it does. */
  Optional<Entity> entity(JavaClass type, World world);
}
