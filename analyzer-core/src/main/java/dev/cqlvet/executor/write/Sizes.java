package dev.cqlvet.executor.write;

import dev.cqlvet.executor.result.Refusal;
import dev.cqlvet.executor.value.Encoding;
import dev.cqlvet.executor.value.Value;
import dev.cqlvet.schema.Column;
import dev.cqlvet.schema.CqlType;
import dev.cqlvet.schema.Index;
import dev.cqlvet.schema.Table;
import java.util.List;

/** The server's limits on the size of keys and of indexed values. */
final class Sizes {
  private static final int MAX_KEY = 65_535;

  /** Under the server's default settings. */
  private static final int MAX_SAI_TERM = 8 * 1024;

  private Sizes() {}

  static void checkClustering(List<Value> clustering) {
    require(clustering.stream().mapToInt(Sizes::of).sum(), MAX_KEY, "a clustering key");
  }

  /** Checks one cell, or the value of a key column, against the indexes on its column. */
  static void checkIndexed(Table table, Column column, Value path, Value value) {
    for (Index index : table.indexes()) {
      for (Index.Indexed target : index.targets()) {
        if (target.column().equals(column.name())
            && !(column.type() instanceof CqlType.VectorType)) {
          int size =
              switch (target.part()) {
                case KEYS -> of(path);
                case ENTRIES -> Encoding.ofKey(List.of(path, value)).length;
                default -> of(value);
              };
          require(size, limit(index), "an indexed value of `" + column.name() + "`");
        }
      }
    }
  }

  private static int limit(Index index) {
    return switch (index.kind()) {
      case LEGACY -> MAX_KEY - 1;
      case SAI -> MAX_SAI_TERM;
      case SASI, CUSTOM -> Integer.MAX_VALUE;
    };
  }

  private static int of(Value value) {
    return Encoding.of(value).length;
  }

  private static void require(int size, int limit, String what) {
    if (size > limit) {
      throw Refusal.rejected(what + " can have " + limit + " bytes, and this has " + size);
    }
  }
}
