package dev.cqlvet.cql;

import dev.cqlvet.source.MappedText;
import java.util.Locale;
import java.util.Set;

/** Which words the server reserves, and how names and strings are quoted. */
public final class Words {
  private static final Set<String> RESERVED =
      Set.of(
          ("add allow alter and apply asc authorize batch begin by columnfamily create delete desc describe drop entries execute"
                  + " false from full grant if in index infinity insert into is keyspace limit materialized modify nan norecursive not null of on or"
                  + " order primary rename revoke schema select set table to token true truncate unlogged update use using view where with")
              .split(" "));

  private static final Set<String> NATIVE_TYPES =
      Set.of(
          ("ascii bigint blob boolean counter date decimal double duration float inet int smallint"
                  + " text time timestamp timeuuid tinyint uuid varchar varint")
              .split(" "));

  private static final Set<String> SELECT_WORDS =
      Set.of("cast", "count", "distinct", "json", "maxwritetime", "ttl", "writetime");

  private static final Set<String> FUTURE_TYPES =
      Set.of("bitstring", "byte", "complex", "enum", "interval", "macaddr");

  private Words() {}

  /** Whether a word, in any letter case, needs quotes to be a name. */
  public static boolean isReserved(String word) {
    return RESERVED.contains(word.toLowerCase(Locale.ROOT));
  }

  /** Whether a word in lower case is a type without parts. */
  public static boolean isNativeType(String word) {
    return NATIVE_TYPES.contains(word);
  }

  /** Whether a word in lower case may name a column, but needs quotes to name a type. */
  public static boolean isReservedForTypes(String word) {
    return NATIVE_TYPES.contains(word)
        || SELECT_WORDS.contains(word)
        || FUTURE_TYPES.contains(word);
  }

  /** Whether a word in lower case may name a column, but needs quotes to name a function. */
  public static boolean isReservedForFunctions(String word) {
    return word.equals("key") || (SELECT_WORDS.contains(word) && !word.equals("count"));
  }

  /** The name that the server stores for one in CQL. */
  public static String stored(String cql) {
    return cql.length() > 1 && cql.startsWith("\"") && cql.endsWith("\"")
        ? cql.substring(1, cql.length() - 1).replace("\"\"", "\"")
        : cql.toLowerCase(Locale.ROOT);
  }

  /** A stored name as CQL, in double quotes only if it needs them. */
  public static String quote(String name) {
    return isPlain(name) && !RESERVED.contains(name) ? name : doubleQuote(name);
  }

  /** The stored name of a user-defined type as CQL. */
  public static String quoteType(String name) {
    return isReservedForTypes(name) ? doubleQuote(name) : quote(name);
  }

  /** The stored name of a function as CQL. */
  public static String quoteFunction(String name) {
    return isReservedForFunctions(name) ? doubleQuote(name) : quote(name);
  }

  /** Text as a string literal. */
  public static String string(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  private static String doubleQuote(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  private static boolean isPlain(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean starts = (c >= 'a' && c <= 'z') || c == MappedText.HOLE;
      if (!starts && (i == 0 || !(c == '_' || (c >= '0' && c <= '9')))) {
        return false;
      }
    }
    return !name.isEmpty();
  }
}
