package dev.cqlvet.javasrc.library.builder;

import dev.cqlvet.javasrc.eval.Library;
import dev.cqlvet.javasrc.fact.JavaType;

/** The CQL types, as both drivers name them. Driver 4's native types are constants. */
final class DataTypeTables {
  static final JavaType FOUR = JavaType.of("com.datastax.oss.driver.api.core.type.DataType");
  static final JavaType THREE = JavaType.of("com.datastax.driver.core.DataType");

  private DataTypeTables() {}

  static void declare(Library library) {
    new MethodTable(library)
        .in("com.datastax.oss.driver.api.core.type", "DataTypes")
        .fragments(FOUR)
        .on("listOf", "list<$type0> | list<$type0>$false1 | frozen<list<$type0>>$true1")
        .on("setOf", "set<$type0> | set<$type0>$false1 | frozen<set<$type0>>$true1")
        .on("mapOf", "map<$type0, $type1> | map<$type0, $type1>$false2")
        .on("mapOf", "frozen<map<$type0, $type1>>$true2")
        .on("frozenListOf", "frozen<list<$type0>>")
        .on("frozenSetOf", "frozen<set<$type0>>")
        .on("frozenMapOf", "frozen<map<$type0, $type1>>")
        .on("tupleOf", "frozen<tuple<$type0...>>")
        .on("vectorOf", "vector<$type0, $count1>")
        .on("custom", "$literal0");
    MethodTable.Phrases three =
        new MethodTable(library)
            .in("com.datastax.driver.core", "DataType")
            .fragments(THREE)
            .on("cboolean", "boolean")
            .on("cdouble", "double")
            .on("cfloat", "float")
            .on("cint", "int")
            .on("list", "list<$type0> | list<$type0>$false1 | frozen<list<$type0>>$true1")
            .on("set", "set<$type0> | set<$type0>$false1 | frozen<set<$type0>>$true1")
            .on("map", "map<$type0, $type1> | map<$type0, $type1>$false2")
            .on("map", "frozen<map<$type0, $type1>>$true2")
            .on("frozenList", "frozen<list<$type0>>")
            .on("frozenSet", "frozen<set<$type0>>")
            .on("frozenMap", "frozen<map<$type0, $type1>>")
            .on("custom", "$literal0");
    String namedAsInCql =
        "ascii bigint blob counter date decimal duration inet smallint text time timestamp"
            + " timeuuid tinyint uuid varchar varint";
    for (String name : namedAsInCql.split(" ", -1)) {
      three.on(name, name);
    }
  }
}
