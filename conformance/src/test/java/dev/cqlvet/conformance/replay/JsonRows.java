package dev.cqlvet.conformance.replay;

import com.datastax.oss.driver.api.core.cql.ColumnDefinition;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.type.CustomType;
import com.datastax.oss.driver.api.core.type.DataType;
import com.datastax.oss.driver.internal.core.type.PrimitiveType;
import dev.cqlvet.conformance.server.Keyspace;
import dev.cqlvet.executor.result.Outcome;
import dev.cqlvet.executor.value.JsonForm;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives the server's rows as {@code SELECT JSON} would. The values of a row that came in columns,
 * as that of a conditional write does, go back to the server to be written.
 */
final class JsonRows {

  private final Keyspace keyspace;
  private final Map<List<Object>, String> written = new HashMap<>();

  JsonRows(Keyspace keyspace) {
    this.keyspace = keyspace;
  }

  String of(Row row) {
    if (row.getColumnDefinitions().contains(Outcome.Rows.JSON)) {
      return row.getString(0);
    }
    List<String> names = new ArrayList<>();
    List<String> values = new ArrayList<>();
    for (ColumnDefinition column : row.getColumnDefinitions()) {
      values.add(value(row, names.size()));
      names.add(column.getName().asInternal());
    }
    return JsonForm.object(names, values);
  }

  private String value(Row row, int index) {
    Object value = row.isNull(index) ? null : row.getObject(index);
    if (isPlain(value)
        || (value instanceof List<?> list && list.stream().allMatch(JsonRows::isPlain))) {
      return String.valueOf(value);
    }
    ColumnDefinition column = row.getColumnDefinitions().get(index);
    ByteBuffer bytes = row.getBytesUnsafe(index);

    return written.computeIfAbsent(
        List.of(column.getType(), bytes), _ -> toJson(bytes.duplicate(), column));
  }

  /** Java writes these as JSON does. They are all that a list of TTLs or write times holds. */
  private static boolean isPlain(Object value) {
    return value == null
        || value instanceof Integer
        || value instanceof Long
        || value instanceof Boolean;
  }

  /** An aggregate gives a row even if the table has none. */
  private String toJson(ByteBuffer value, ColumnDefinition column) {
    String cql =
        "SELECT count(*), toJson(("
            + frozen(column.getType())
            + ") ?) FROM "
            + column.getTable().asCql(false);
    return keyspace
        .session()
        .execute(keyspace.statement(cql).setPositionalValues(List.of(value)))
        .one()
        .getString(1);
  }

  /** A result does not say which of its types are frozen, and all may be. */
  private static String frozen(DataType type) {
    String cql = type.asCql(false, false);
    return type instanceof PrimitiveType || type instanceof CustomType
        ? cql
        : "frozen<" + cql + ">";
  }
}
