package dev.cqlvet.semantics.typed;

import dev.cqlvet.cql.ast.Term;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import java.util.Optional;

/**
 * A bind marker.
 *
 * @param name what the driver's setters call it: its own name, else its column's, or one such as
 *     {@code [ttl]}, {@code [timestamp]}, {@code [limit]}, {@code in(c)}, {@code key(m)}, {@code
 *     value(m)} or {@code idx(l)}
 * @param type what must be bound to it
 * @param column the column that it is written to or compared with, in whole or in part
 * @param source where it stands
 */
public record Parameter(String name, CqlType type, Optional<Column> column, Term.Marker source) {}
