package dev.cqlvet.semantics.data;

import dev.cqlvet.cql.ast.Operator;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Index;
import dev.cqlvet.schema.NativeType;
import dev.cqlvet.schema.Table;
import dev.cqlvet.semantics.typed.Restriction;
import java.util.List;

/** Which restrictions the indexes of a table can answer. */
record IndexSupport(Table table) {
  boolean serves(Restriction restriction) {
    return table.indexes().stream()
        .anyMatch(index ->
            restriction.columns().stream().anyMatch(column -> serves(index, column, restriction)));
  }

  boolean servesAny(List<Restriction> restrictions) {
    return !table.indexes().isEmpty() && restrictions.stream().anyMatch(this::serves);
  }

  /**
   * Whether nothing is left to filter. Storage-attached indexes work together, and any other alone.
   */
  boolean servesAll(List<Restriction> restrictions) {
    return attachedServe(restrictions)
        || table.indexes().stream()
            .anyMatch(index ->
                restrictions.stream().filter(Restriction::looksInside).count() < 2
                    && restrictions.stream()
                        .allMatch(
                            restriction -> covers(List.of(index), restriction, restrictions)));
  }

  boolean attachedServe(List<Restriction> restrictions) {
    List<Index> attached =
        table.indexes().stream().filter(index -> index.kind() == Index.Kind.SAI).toList();
    return restrictions.stream()
        .allMatch(restriction -> covers(attached, restriction, restrictions));
  }

  boolean indexes(Column column) {
    return table.indexes().stream().anyMatch(index -> index.covers(column.name()));
  }

  /** The server merges the tests of one column, and is content if an index serves one of them. */
  private static boolean covers(List<Index> group, Restriction restriction, List<Restriction> all) {
    return restriction.columns().stream()
        .allMatch(column ->
            all.stream()
                .filter(other -> other.columns().contains(column))
                .anyMatch(other -> group.stream().anyMatch(index -> serves(index, column, other))));
  }

  private static boolean serves(Index index, Column column, Restriction restriction) {
    if (!index.covers(column.name())) {
      return false;
    }
    Operator operator = restriction.isEquality() ? Operator.EQ : restriction.operator();
    return switch (index.targets().getFirst().part()) {
      case VALUES -> operator == Operator.CONTAINS;
      case KEYS -> operator == Operator.CONTAINS_KEY;
      case ENTRIES, FULL -> operator == Operator.EQ;
      case PLAIN ->
          switch (index.kind()) {
            case LEGACY -> operator == Operator.EQ;
            case SAI -> operator == Operator.EQ || (operator.isSlice() && hasRanges(column.type()));
            case SASI -> servesSasi(index, column, operator);
            case CUSTOM -> true;
          };
    };
  }

  private static boolean hasRanges(CqlType type) {
    return !type.isKnown()
        || (type instanceof NativeType
            && type != NativeType.TEXT
            && type != NativeType.ASCII
            && type != NativeType.BOOLEAN
            && type != NativeType.UUID);
  }

  /** Whether an index of the column finds this pattern of LIKE. */
  boolean matches(Column column, String pattern) {
    boolean anywhere = pattern.startsWith("%");
    return table.indexes().stream()
        .filter(index -> index.kind() == Index.Kind.SASI && index.covers(column.name()))
        .anyMatch(index ->
            findsInside(index)
                ? anywhere || !pattern.endsWith("%") || !isTokenized(index)
                : !anywhere);
  }

  private static boolean servesSasi(Index index, Column column, Operator operator) {
    String literal = index.options().get("is_literal");
    boolean text =
        literal == null
            ? column.type() == NativeType.TEXT || column.type() == NativeType.ASCII
            : Boolean.parseBoolean(literal);
    return switch (operator) {
      case LIKE -> text;
      case EQ -> !isTokenized(index);
      default -> operator.isSlice() && !text && !findsInside(index);
    };
  }

  private static boolean findsInside(Index index) {
    return "CONTAINS".equalsIgnoreCase(index.options().get("mode"));
  }

  private static boolean isTokenized(Index index) {
    String analyzer = index.options().getOrDefault("analyzer_class", "");
    return analyzer.endsWith("StandardAnalyzer") || analyzer.endsWith("DelimiterAnalyzer");
  }
}
