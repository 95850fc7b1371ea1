package dev.cqlvet.javasrc.library.spring.query;

import dev.cqlvet.javasrc.library.mapping.Clause;
import dev.cqlvet.javasrc.library.mapping.Crud;
import java.util.List;

/** Something to select, delete or order by, which waits for the entity that spells its columns. */
@FunctionalInterface
public interface Term {
  /** There are several where it names a key class or an embedded one. */
  List<Clause> in(Crud crud);
}
