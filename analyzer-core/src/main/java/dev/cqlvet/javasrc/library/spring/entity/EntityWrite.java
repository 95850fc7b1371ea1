package dev.cqlvet.javasrc.library.spring.entity;

import dev.cqlvet.javasrc.eval.Argument;
import dev.cqlvet.javasrc.fact.Setting;
import dev.cqlvet.javasrc.fact.Statement;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.mapping.Crud;
import dev.cqlvet.javasrc.library.mapping.MappedColumn;
import dev.cqlvet.javasrc.library.mapping.Mapping;
import dev.cqlvet.javasrc.library.mapping.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The statements that Spring makes of a whole entity. */
public enum EntityWrite {
  INSERT,
  UPDATE,
  DELETE;

  public Statement statement(Crud crud, Argument entity, Options options) {
    return statement(crud, crud.valuesOf(entity), options);
  }

  public Statement statement(Crud crud, Function<MappedColumn, Argument> values, Options options) {
    Mapping mapping = crud.mapping();
    return switch (this) {
      case INSERT -> insert(crud, values, options);
      case UPDATE ->
          crud.update(
              crud.equalities(mapping.assigned(), values),
              crud.equalities(mapping.key(), values),
              options);
      case DELETE -> crud.delete(List.of(), crud.equalities(mapping.key(), values), options);
    };
  }

  /** A null is left out, unless the options ask for it. */
  private static Statement insert(
      Crud crud, Function<MappedColumn, Argument> values, Options options) {
    boolean writesNulls = options.has(Setting.Option.WRITES_NULLS);
    List<MappedColumn> columns = new ArrayList<>(crud.mapping().written());
    columns.removeIf(column -> !writesNulls && values.apply(column).value() instanceof Value.Null);
    return crud.insert(
        columns, values, Options.NONE.with(Options.writesNulls(false, crud.at())).and(options));
  }
}
