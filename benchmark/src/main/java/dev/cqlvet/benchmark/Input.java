package dev.cqlvet.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/**
 * The projects that are timed. Each has findings, so that rules and demonstrations run too. In a
 * template, {@code #} stands for the number of the copy.
 */
enum Input {
  /** One script with so many statements on one table. */
  SCRIPT,
  /**
   * One script with so many findings, of which every other one has a comment that suppresses it.
   */
  FINDINGS,
  /** So many migrations, which create tables and then alter them. */
  MIGRATIONS,
  /** So many Java files, of which one in 25 uses the driver, as in real projects. */
  TREE,
  /** So many Java files that all use the driver, each with a table of its own. */
  DRIVER,
  /** The same with the query builder. */
  BUILDER,
  /** The same with Spring Data. */
  SPRING,
  /** The same through one wrapper, so that only that names the driver. */
  WRAPPER,
  /** So many modules of one build, each with a file that uses the driver. */
  MODULES,
  /** One Java class with so many methods, which all read and write one table. */
  CLASS;

  static final String SCRIPT_NAME = "script.cql";
  static final String CLASS_NAME = "Carts.java";

  private static final int FILES_PER_DAO = 25;
  private static final int FILES_PER_PACKAGE = 10;
  private static final int METHODS_PER_FILE = 40;

  private static final String TABLE =
      "CREATE TABLE carts# (shop int, id int, owner text, items list<text>, PRIMARY KEY (shop, id));\n";

  private static final String ALTERATION =
      """
      ALTER TABLE carts# ADD note text;
      UPDATE carts# SET items[0] = 'b', note = 'moved' WHERE shop = 1 AND id = 1;
      """;

  private static final String TWO_FINDINGS =
      """
      UPDATE carts0 SET items[0] = 'b' WHERE shop = 1 AND id = #;
      -- cqlvet-ignore list-index-write: nobody else edits it
      UPDATE carts0 SET items[1] = 'c' WHERE shop = 2 AND id = #;
      """;

  private static final String PLAIN_METHOD =
      """
        /** The price of so many, less the discount. */
        public long total#(long price, int count) {
          return count > 10 ? price * count * 9 / 10 : price * count;
        }

      """;

  private static final String DRIVER_METHOD =
      """
        public void sign#(int id, String name) {
          String owner = session.execute("SELECT owner FROM carts0 WHERE shop = # AND id = ?", id).one().getString(0);
          session.execute("UPDATE carts0 SET owner = ? WHERE shop = # AND id = ?", owner + name, id);
        }

      """;

  void write(Path directory, int size) throws IOException {
    write(directory.resolve("pom.xml"), template("pom"));
    switch (this) {
      case SCRIPT -> write(directory.resolve(SCRIPT_NAME), script(size));
      case FINDINGS ->
          write(directory.resolve(SCRIPT_NAME), copy(TABLE, 0) + copies(TWO_FINDINGS, size / 2));
      case MIGRATIONS -> {
        for (int n = 0; n < size; n++) {
          String migration = copy(n % 2 == 0 ? TABLE : ALTERATION, n / 2);
          write(directory.resolve("db/V" + (n + 1) + "__change.cql"), migration);
        }
      }
      case TREE -> writeJava(directory, template("driver"), size, FILES_PER_DAO);
      case DRIVER -> writeJava(directory, template("driver"), size, 1);
      case BUILDER -> writeJava(directory, template("builder"), size, 1);
      case SPRING -> writeJava(directory, template("spring"), size, 1);
      case WRAPPER -> {
        write(directory.resolve("src/main/java/shop/Database.java"), template("wrapper"));
        writeJava(directory, template("caller"), size, 1);
      }
      case MODULES -> {
        for (int n = 0; n < size; n++) {
          write(directory.resolve("m" + n + "/pom.xml"), copy(template("module"), n));
          write(
              directory.resolve("m" + n + "/src/main/java/Carts" + n + ".java"),
              copy(template("driver"), n));
        }
        write(directory.resolve("schema.cql"), copies(TABLE, size));
        write(
            directory.resolve("pom.xml"),
            template("parent").formatted(copies("<module>m#</module>", size)));
      }
      case CLASS -> {
        write(directory.resolve("schema.cql"), copy(TABLE, 0));
        write(
            directory.resolve(CLASS_NAME),
            "class Carts {\n  com.datastax.oss.driver.api.core.CqlSession session;\n\n%s}\n"
                .formatted(copies(DRIVER_METHOD, size)));
      }
    }
  }

  private static String script(int statements) {
    StringBuilder script = new StringBuilder(copy(TABLE, 0));
    script.append("INSERT INTO carts0 (shop, id, items) VALUES (-1, 0, ['a']);\n");
    script.append("UPDATE carts0 SET items[0] = 'b' WHERE shop = -1 AND id = 0;\n");
    for (int n = 3; n < statements; n++) {
      int row = n / 4;
      String key = "shop = " + row % 100 + " AND id = " + row;
      script.append(
          switch (n % 4) {
            case 0, 1 ->
                "INSERT INTO carts0 (shop, id, owner, items) VALUES (%s, %s, 'user %s', ['a', 'b']);\n"
                    .formatted(row % 100, row, n);
            case 2 -> "UPDATE carts0 SET owner = 'user " + n + "' WHERE " + key + ";\n";
            default -> "SELECT owner, items FROM carts0 WHERE " + key + ";\n";
          });
    }
    return script.toString();
  }

  private static void writeJava(Path directory, String dao, int files, int filesPerDao)
      throws IOException {
    String plain = "class Prices# {\n" + copies(PLAIN_METHOD, METHODS_PER_FILE) + "}\n";
    StringBuilder schema = new StringBuilder();
    for (int n = 0; n < files; n++) {
      boolean isDao = n % filesPerDao == 0;
      String name = "p" + n / FILES_PER_PACKAGE;
      write(
          directory.resolve(
              "src/main/java/shop/" + name + (isDao ? "/Carts" : "/Prices") + n + ".java"),
          "package shop." + name + ";\n\n" + copy(isDao ? dao : plain, n));
      schema.append(isDao ? copy(TABLE, n) : "");
    }
    write(directory.resolve("src/main/resources/schema.cql"), schema.toString());
  }

  private static String copies(String template, int count) {
    return IntStream.range(0, count).mapToObj(n -> copy(template, n)).collect(joining());
  }

  private static String copy(String template, int number) {
    return template.replace("#", Integer.toString(number));
  }

  private static String template(String name) throws IOException {
    try (InputStream in = requireNonNull(Input.class.getResourceAsStream(name + ".txt"))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
