package dev.cqlvet.conformance.history;

import dev.cqlvet.cql.Words;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.NativeType;
import java.util.stream.Stream;

/** Makes up what a SELECT lists. */
record Selectors(Dice dice, Literals literals) {
  /** The column, or a part, a function or the metadata of it. */
  String of(Column column) {
    String name = Clauses.name(column);
    if (!column.isPrimaryKey() && dice.percent(35)) {
      return metadata(
          dice.percent(25) && column.type().isMultiCell() ? part(name, column.type()) : name);
    }
    // Many functions fail to see through the reversed type of a descending column.
    if (column.descending() || dice.percent(45)) {
      return name;
    }
    return dice.percent(12)
        ? dice.pick("toJson(", "toJson(", "mask_hash(", "mask_default(") + name + ")"
        : function(name, column.type());
  }

  String metadata(String cells) {
    return dice.pick("TTL", "TTL", "WRITETIME", "WRITETIME", "MAXWRITETIME") + "(" + cells + ")";
  }

  String aggregate(Column column) {
    boolean number = column.type() instanceof NativeType type && type.isNumber();
    String function =
        number && dice.percent(50) ? dice.pick("sum", "avg") : dice.pick("count", "min", "max");
    return dice.percent(25) ? "count(*)" : function + "(" + Clauses.name(column) + ")";
  }

  private String part(String name, CqlType type) {
    if (type instanceof CqlType.UserType user) {
      return name + "." + Words.quote(dice.pick(user.fields()).name());
    }
    if (!(type instanceof CqlType.MapType || type instanceof CqlType.SetType)
        || !(type.parts().getFirst() instanceof NativeType key)) {
      return name;
    }
    return name
        + "["
        + dice.pick(
            literals.cql(key),
            literals.cql(key) + " .. " + literals.cql(key),
            ".. " + literals.cql(key),
            literals.cql(key) + " ..")
        + "]";
  }

  private String function(String name, CqlType type) {
    return switch (type) {
      case NativeType simple -> scalar(name, simple);
      case CqlType.Container _ when dice.percent(25) -> "collection_count(" + name + ")";
      case CqlType.MapType _ when dice.percent(30) ->
          dice.pick("map_keys(", "map_values(") + name + ")";
      case CqlType.ListType(NativeType element, _) when element.isNumber() ->
          "collection_" + dice.pick("sum(", "avg(", "min(", "max(") + name + ")";
      default -> part(name, type);
    };
  }

  private String scalar(String name, NativeType type) {
    if (type == NativeType.BLOB || type == NativeType.DURATION) {
      return name;
    }
    if (dice.percent(30)) {
      return dice.pick("CAST(" + name + " AS text)", type + "AsBlob(" + name + ")");
    }
    return switch (type) {
      case TIMESTAMP ->
          dice.pick(
                  "toDate(%s)",
                  "toUnixTimestamp(%s)",
                  "minTimeuuid(%s)",
                  "maxTimeuuid(%s)",
                  "%s + 1mo2h",
                  "%s - 3d",
                  "floor(%s, 1h)",
                  "floor(%s, 5mo)")
              .formatted(name);
      case DATE ->
          dice.pick("toTimestamp(%s)", "toUnixTimestamp(%s)", "%s + 1y", "%s - 2d").formatted(name);
      case TIMEUUID ->
          dice.pick("toTimestamp(%s)", "toDate(%s)", "CAST(%s AS timestamp)").formatted(name);
      case TIME -> "floor(" + name + ", 7m)";
      case TEXT, ASCII -> dice.pick(name + " + " + name, "mask_inner(" + name + ", 1, 0)");
      default -> type.isNumber() ? arithmetic(name) : name;
    };
  }

  private String arithmetic(String name) {
    NativeType other =
        dice.pick(
            Stream.of(NativeType.values())
                .filter(type -> type.isNumber() && type != NativeType.COUNTER)
                .toList());
    return switch (dice.between(1, 4)) {
      case 1 -> "CAST(" + name + " AS " + other + ")";
      case 2 -> dice.pick("-%s", "abs(%s)", "round(%s)").formatted(name);
      default ->
          name
              + dice.pick(" + ", " - ", " * ", " / ", " % ")
              + "("
              + other
              + ") "
              + literals.cql(other);
    };
  }
}
