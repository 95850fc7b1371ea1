package dev.cqlvet.javasrc.syntax;

import java.util.ArrayList;
import java.util.List;

/**
 * The package and imports of a file, read without a parse.
 *
 * @param packageName empty for the unnamed package
 * @param imports of types, as written: a wildcard ends in {@code .*}
 * @param staticImports likewise
 * @param end the offset at which the declarations start
 */
public record Header(
    String packageName, List<String> imports, List<String> staticImports, int end) {

  public static Header of(String text) {
    Scanner scanner = new Scanner(text, 0, text.length());
    String packageName = "";
    List<String> imports = new ArrayList<>();
    List<String> staticImports = new ArrayList<>();
    while (scanner.next() != Scanner.Token.END) {
      if (scanner.is("package")) {
        scanner.next();
        packageName = name(scanner, text);
      } else if (scanner.is("import")) {
        scanner.next();
        boolean isStatic = scanner.is("static");
        if (isStatic) {
          scanner.next();
        }
        (isStatic ? staticImports : imports).add(name(scanner, text));
      } else if (!scanner.is(";")) {
        break;
      }
    }
    return new Header(packageName, imports, staticImports, scanner.start());
  }

  private static String name(Scanner scanner, String text) {
    StringBuilder name = new StringBuilder();
    do {
      name.append(text, scanner.start(), scanner.end());
    } while (scanner.next() != Scanner.Token.END && !scanner.is(";"));
    return name.toString();
  }
}
