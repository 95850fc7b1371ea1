package dev.cqlvet.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The projects that are timed. Each has findings, so that rules and demonstrations run too. */
enum Input {
  /** One script with so many statements. */
  SCRIPT,
  /** So many migrations, which create tables and then alter them. */
  MIGRATIONS,
  /** So many Java files, of which one in 25 uses the driver, as in real projects. */
  TREE,
  /** So many Java files that all use the driver, each with a table of its own. */
  DAOS;

  static final String SCRIPT_NAME = "script.cql";
  private static final int FILES_PER_DAO = 25;
  private static final int FILES_PER_PACKAGE = 10;
  private static final int METHODS_PER_FILE = 40;

  void write(Path directory, int size) throws IOException {
    write(directory.resolve("pom.xml"), POM);
    switch (this) {
      case SCRIPT -> write(directory.resolve(SCRIPT_NAME), script(size));
      case MIGRATIONS -> {
        for (int n = 0; n < size; n++) {
          write(directory.resolve("db/V" + (n + 1) + "__change.cql"), migration(n));
        }
      }
      case TREE -> writeJava(directory, size, FILES_PER_DAO);
      case DAOS -> writeJava(directory, size, 1);
    }
  }

  private static String script(int statements) {
    StringBuilder script = new StringBuilder(table(0));
    script.append("INSERT INTO carts0 (shop, id, items) VALUES (-1, 0, ['a']);\n");
    script.append("UPDATE carts0 SET items[0] = 'b' WHERE shop = -1 AND id = 0;\n");
    for (int n = 3; n < statements; n++) {
      int row = n / 4;
      String key = "shop = " + row % 100 + " AND id = " + row;
      script.append(
          switch (n % 4) {
            case 0, 1 ->
                "INSERT INTO carts0 (shop, id, owner, items) VALUES (%d, %d, 'user %d', ['a', 'b']);\n"
                    .formatted(row % 100, row, n);
            case 2 -> "UPDATE carts0 SET owner = 'user " + n + "' WHERE " + key + ";\n";
            default -> "SELECT owner, items FROM carts0 WHERE " + key + ";\n";
          });
    }
    return script.toString();
  }

  private static String migration(int n) {
    return n % 2 == 0
        ? table(n / 2)
        : """
        ALTER TABLE carts# ADD note text;
        UPDATE carts# SET items[0] = 'b', note = 'moved' WHERE shop = 1 AND id = 1;
        """
            .replace("#", Integer.toString(n / 2));
  }

  private static String table(int n) {
    return "CREATE TABLE carts"
        + n
        + " (shop int, id int, owner text, items list<text>, PRIMARY KEY (shop, id));\n";
  }

  private static void writeJava(Path directory, int files, int filesPerDao) throws IOException {
    StringBuilder schema = new StringBuilder();
    for (int n = 0; n < files; n++) {
      boolean isDao = n % filesPerDao == 0;
      String name = "p" + n / FILES_PER_PACKAGE;
      String body = (isDao ? DAO : plainClass()).replace("#", Integer.toString(n));
      write(
          directory.resolve(
              "src/main/java/shop/" + name + (isDao ? "/Carts" : "/Prices") + n + ".java"),
          "package shop." + name + ";\n\n" + body);
      schema.append(isDao ? table(n) : "");
    }
    write(directory.resolve("src/main/resources/schema.cql"), schema.toString());
  }

  private static String plainClass() {
    StringBuilder source = new StringBuilder("public class Prices# {\n");
    for (int n = 0; n < METHODS_PER_FILE; n++) {
      source.append(
          """
            /** The price of so many, less the discount. */
            public long total%d(long price, int count) {
              return count > 10 ? price * count * 9 / 10 : price * count;
            }

          """
              .formatted(n));
    }
    return source + "}\n";
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>com.example</groupId>
        <artifactId>shop</artifactId>
        <version>1</version>
      </project>
      """;

  private static final String DAO =
      """
      import com.datastax.oss.driver.api.core.CqlSession;
      import com.datastax.oss.driver.api.core.cql.PreparedStatement;
      import com.datastax.oss.driver.api.core.cql.Row;

      public class Carts# {
        private static final String KEY = " WHERE shop = ? AND id = ?";
        private final CqlSession session;
        private final PreparedStatement create;
        private final PreparedStatement handOver;
        private final PreparedStatement find;

        public Carts#(CqlSession session) {
          this.session = session;
          create = session.prepare("INSERT INTO carts# (shop, id, owner, items) VALUES (?, ?, ?, ['a']) USING TTL 60");
          handOver = session.prepare("UPDATE carts# SET owner = ?" + KEY);
          find = session.prepare("SELECT owner FROM carts#" + KEY);
        }

        public void create(int shop, int id, String owner) {
          session.execute(create.bind(shop, id, owner));
        }

        public void handOver(int shop, int id, String owner) {
          session.execute(handOver.bind(owner, shop, id));
        }

        public String owner(int shop, int id) {
          Row row = session.execute(find.bind(shop, id)).one();
          return row == null ? "" : row.getString("owner");
        }
      }
      """;
}
