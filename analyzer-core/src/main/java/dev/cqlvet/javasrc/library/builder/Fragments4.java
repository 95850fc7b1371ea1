package dev.cqlvet.javasrc.library.builder;

import static dev.cqlvet.javasrc.library.builder.chain.Trait.PRODUCT;
import static dev.cqlvet.javasrc.library.builder.chain.Trait.SUM;
import static dev.cqlvet.javasrc.library.builder.chain.Trait.UNSAFE;

import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;

/**
 * The terms, selectors, relations and assignments of driver 4, which chains have as methods too.
 */
final class Fragments4 {
  private static final String PACKAGE = QueryBuilder4.PACKAGE;

  private Fragments4() {}

  static void declare(Library library, MethodTable queryBuilder) {
    terms(queryBuilder);
    MethodTable selector = new MethodTable(library).in(PACKAGE, "select.Selector Literal Raw");
    selectors(selector.fragments(selector.type()));
    selector.suffixes().on("as", " AS $id0");
    MethodTable assignment = new MethodTable(library).in(PACKAGE, "update.Assignment");
    assignments(assignment.fragments(assignment.type()));
    MethodTable relation =
        new MethodTable(library).in(PACKAGE, "relation.Relation relation.ColumnRelationBuilder");
    operators(relation.suffixes());
    relation
        .fragments(relation.type())
        .on("column", "$id0")
        .on("mapValue", "$id0[$term1]")
        .on("token tokenFromIds", "token($id0...)")
        .on("columns columnIds", "($id0...)")
        .on("customIndex", "expr($id0, $term1)", UNSAFE);
    MethodTable condition =
        new MethodTable(library).in(PACKAGE, "condition.Condition").extending(relation);
    condition
        .fragments(condition.type())
        .on("column", "$id0")
        .on("field", "$id0.$id1")
        .on("element", "$id0[$term1]");
  }

  private static void terms(MethodTable table) {
    MethodTable.Phrases terms = table.fragments(JavaType.of(PACKAGE + ".term.Term"));
    arithmetic(terms)
        .on("tuple", "($term0...)")
        .on("function", "$id0.$id1($term2...) | $id0($term1...)", UNSAFE)
        .on("now", "now()", UNSAFE)
        .on("currentTimestamp", "currenttimestamp()", UNSAFE)
        .on("currentDate", "currentdate()", UNSAFE)
        .on("currentTime", "currenttime()", UNSAFE)
        .on("currentTimeUuid", "currenttimeuuid()", UNSAFE)
        .on("minTimeUuid", "mintimeuuid($term0)", UNSAFE)
        .on("maxTimeUuid", "maxtimeuuid($term0)", UNSAFE)
        .on("toDate", "todate($term0)", UNSAFE)
        .on("toTimestamp", "totimestamp($term0)", UNSAFE)
        .on("toUnixTimestamp", "tounixtimestamp($term0)", UNSAFE);
    table
        .fragments(JavaType.of(PACKAGE + ".Literal"))
        .on("literal", "$literal0 | $encoded0$ignored1");
    table.fragments(JavaType.of(PACKAGE + ".Raw")).on("raw", "$raw0", UNSAFE);
    table.fragments(JavaType.of(PACKAGE + ".BindMarker")).on("bindMarker", "? | :$id0");
    table.fragments(DataTypeTables.FOUR).on("udt", "$id0");
  }

  private static MethodTable.Phrases arithmetic(MethodTable.Phrases table) {
    return table
        .on("add", "$term0 + $term1", SUM)
        .on("subtract", "$term0 - $factor1", SUM)
        .on("multiply", "$factor0 * $factor1", PRODUCT)
        .on("divide", "$factor0 / $operand1", PRODUCT)
        .on("remainder", "$factor0 % $operand1", PRODUCT)
        .on("negate", "-$factor0", PRODUCT)
        .on("typeHint", "($type1) $term0");
  }

  static MethodTable.Phrases selectors(MethodTable.Phrases table) {
    return arithmetic(table)
        .on("all", "*")
        .on("countAll", "count(*)")
        .on("column", "$id0")
        .on("field", "$selector0.$id1")
        .on("element", "$selector0[$term1]", UNSAFE)
        .on("range", "$selector0[$null1..$term2] | $selector0[$term1..$null2]")
        .on("range", "$selector0[$term1..$term2]")
        .on("listOf", "[$term0...]")
        .on("setOf", "{$term0...}")
        .on("tupleOf", "($term0...)")
        .on("mapOf", "{$entries0} | (map<$type1, $type2>) {$entries0}")
        .on("function", "$id0.$id1($term2...) | $id0($term1...)")
        .on("writeTime", "writetime($id0)")
        .on("ttl", "ttl($id0)")
        .on("cast", "CAST($term0 AS $type1)")
        .on("toDate", "todate($id0)")
        .on("toTimestamp", "totimestamp($id0)")
        .on("toUnixTimestamp", "tounixtimestamp($id0)");
  }

  /** The builder cannot tell a list from a set, so it takes any {@code append} for unsafe. */
  static void assignments(MethodTable.Phrases table) {
    table
        .on("setColumn", "$id0 = $term1")
        .on("setField", "$id0.$id1 = $term2")
        .on("setMapValue setListValue", "$id0[$term1] = $term2")
        .on("increment", "$id0 = $id0 + 1 | $id0 = $id0 + $term1", UNSAFE)
        .on("decrement", "$id0 = $id0 - 1 | $id0 = $id0 - $term1", UNSAFE)
        .on("append", "$id0 = $id0 + $term1", UNSAFE)
        .on("appendListElement", "$id0 = $id0 + [$term1]", UNSAFE)
        .on("appendSetElement", "$id0 = $id0 + {$term1}")
        .on("appendMapEntry", "$id0 = $id0 + {$term1: $term2}")
        .on("prepend", "$id0 = $term1 + $id0", UNSAFE)
        .on("prependListElement", "$id0 = [$term1] + $id0", UNSAFE)
        .on("prependSetElement", "$id0 = {$term1} + $id0")
        .on("prependMapEntry", "$id0 = {$term1: $term2} + $id0")
        .on("remove", "$id0 = $id0 - $term1")
        .on("removeListElement", "$id0 = $id0 - [$term1]")
        .on("removeSetElement", "$id0 = $id0 - {$term1}")
        .on("removeMapEntry", "$id0 = $id0 - {$term1: $term2}");
  }

  static void operators(MethodTable.Phrases table) {
    table
        .on("isEqualTo", " = $term0")
        .on("isNotEqualTo", " != $term0")
        .on("isLessThan", " < $term0")
        .on("isLessThanOrEqualTo", " <= $term0")
        .on("isGreaterThan", " > $term0")
        .on("isGreaterThanOrEqualTo", " >= $term0")
        .on("like", " LIKE $term0")
        .on("isNotNull", " IS NOT NULL")
        .on("contains", " CONTAINS $term0")
        .on("containsKey", " CONTAINS KEY $term0")
        .on("notContains", " NOT CONTAINS $term0")
        .on("notContainsKey", " NOT CONTAINS KEY $term0")
        .on("in", " IN $marker0 |  IN $unlisted0 |  IN ($term0...)")
        .on("notIn", " NOT IN $marker0 |  NOT IN $unlisted0 |  NOT IN ($term0...)");
  }
}
