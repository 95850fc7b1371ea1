package dev.cqlvet.javasrc.library.builder;

import static dev.cqlvet.javasrc.library.builder.chain.Trait.COUNTER;
import static dev.cqlvet.javasrc.library.builder.chain.Trait.MARKER;
import static dev.cqlvet.javasrc.library.builder.chain.Trait.SAFE;
import static dev.cqlvet.javasrc.library.builder.chain.Trait.UNSAFE;

import dev.cqlvet.javasrc.eval.Invocation;
import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;
import dev.cqlvet.javasrc.fact.Text;
import dev.cqlvet.javasrc.fact.Value;
import dev.cqlvet.javasrc.library.builder.chain.Fragment;
import dev.cqlvet.javasrc.library.builder.template.Template;
import dev.cqlvet.source.Span;
import org.jspecify.annotations.Nullable;

/** The clauses, assignments and terms that driver 3's {@code QueryBuilder} makes. */
final class Fragments3 {
  private Fragments3() {}

  static void declare(Library library, MethodTable table) {
    new MethodTable(library)
        .in(QueryBuilder3.PACKAGE, "BindMarker")
        .on("toString", call -> call.self() instanceof Fragment marker ? marker.text() : null);
    clauses(table.fragments(type("Clause")));
    assignments(table.fragments(type("Assignment")));
    table.fragments(type("Ordering")).on("asc", "$name0 ASC").on("desc", "$name0 DESC");
    table.fragments(type("Using")).on("ttl", "TTL $count0").on("timestamp", "TIMESTAMP $count0");
    table.fragments(type("BindMarker")).on("bindMarker", "? | :$name0", MARKER);
    table.on("quote", Fragments3::quote).on("token", Fragments3::tokenOfColumns);
    selectors(table.fragments(type("Utils.FCall")))
        .on("token", "token($value0...)", UNSAFE)
        .on("now", "now()", UNSAFE)
        .on("uuid", "uuid()", UNSAFE)
        .on("fromJson", "fromJson($value0)", UNSAFE)
        .on("alias", "$name0 AS $raw1");
  }

  private static JavaType type(String name) {
    return JavaType.of(QueryBuilder3.PACKAGE + "." + name);
  }

  private static void clauses(MethodTable.Phrases table) {
    table
        .on("eq", comparison("="))
        .on("ne", comparison("!="))
        .on("lt", comparison("<"))
        .on("lte", comparison("<="))
        .on("gt", comparison(">"))
        .on("gte", comparison(">="))
        .on("like", "$name0 LIKE $value1")
        .on("notNull", "$name0 IS NOT NULL")
        .on("contains", "$name0 CONTAINS $value1")
        .on("containsKey", "$name0 CONTAINS KEY $value1")
        .on("in", "($name0...) IN $unlisted1 | ($name0...) IN ($tuple1...)")
        .on("in", "$name0 IN $marker1 | $name0 IN $unlisted1 | $name0 IN ($value1...)");
  }

  private static String comparison(String operator) {
    return "($name0...) " + operator + " ($value1...) | $name0 " + operator + " $value1";
  }

  private static void assignments(MethodTable.Phrases table) {
    table
        .on("set", "$name0 = $value1")
        .on("incr", "$name0 = $name0 + 1 | $name0 = $name0 + $count1", UNSAFE, COUNTER)
        .on("decr", "$name0 = $name0 - 1 | $name0 = $name0 - $count1", UNSAFE, COUNTER)
        .on("prepend", "$name0 = $list1 + $name0", UNSAFE)
        .on("prependAll", "$name0 = $value1 + $name0", UNSAFE)
        .on("append", "$name0 = $name0 + $list1", UNSAFE)
        .on("appendAll", "$name0 = $name0 + $value1", UNSAFE)
        .on("discard", "$name0 = $name0 - $list1", SAFE)
        .on("add", "$name0 = $name0 + $set1", SAFE)
        .on("remove", "$name0 = $name0 - $set1", SAFE)
        .on("addAll putAll", "$name0 = $name0 + $value1", SAFE)
        .on("discardAll removeAll", "$name0 = $name0 - $value1", SAFE)
        .on("setIdx", "$name0[$count1] = $value2", SAFE)
        .on("put", "$name0[$value1] = $value2", SAFE);
  }

  /** What a selection has as methods too. */
  static MethodTable.Phrases selectors(MethodTable.Phrases table) {
    return table
        .on("column", "$name0")
        .on("path", "$name0~")
        .on("raw", "$raw0", UNSAFE)
        .on("fcall", "$raw0($value1...)", UNSAFE)
        .on("cast", "CAST($name0 AS $type1)")
        .on("toJson", "toJson($name0)", UNSAFE)
        .on("count", "count($name0)")
        .on("max", "max($name0)")
        .on("min", "min($name0)")
        .on("sum", "sum($name0)")
        .on("avg", "avg($name0)");
  }

  private static Value quote(Invocation call) {
    Span at = call.given(0).at();
    return Text.constantOf(call.argument(0))
        .map(name -> Text.generated('"' + name.replace("\"", "\"\"") + '"', at))
        .orElseGet(() -> Text.quoted(call.frozen(0), at));
  }

  /** Given strings, {@code token} takes them for columns, and gives a string. */
  private static @Nullable Value tokenOfColumns(Invocation call) {
    JavaType first = call.argument(0).type();
    boolean takesNames =
        first.isArray()
            ? first.argument(0).equals(JavaType.STRING)
            : call.arguments().stream()
                .allMatch(each -> each.value().type().equals(JavaType.STRING));
    return takesNames ? new Template("token($name0...)").fillPart(call).text() : null;
  }
}
