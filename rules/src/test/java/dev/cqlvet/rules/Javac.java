package dev.cqlvet.rules;

import dev.cqlvet.source.SourceFile;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles fixtures against the real libraries, which are on the tests' class path. */
public final class Javac {
  private static final Pattern PACKAGE = Pattern.compile("(?m)^package ([\\w.]+);");

  private Javac() {}

  /**
   * The errors in some projects. They are compiled in one run, each moved to packages of its own.
   */
  public static List<String> errorsIn(List<List<SourceFile>> projects, Path output) {
    List<JavaFileObject> units = new ArrayList<>();
    for (int i = 0; i < projects.size(); i++) {
      units.addAll(moved(projects.get(i), "project" + i));
    }
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> options =
        List.of(
            "-processor",
            "lombok.launch.AnnotationProcessorHider$AnnotationProcessor",
            "-nowarn",
            "-d",
            output.toString(),
            "-cp",
            System.getProperty("java.class.path"));
    ToolProvider.getSystemJavaCompiler()
        .getTask(null, null, diagnostics, options, null, units)
        .call();
    return diagnostics.getDiagnostics().stream()
        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
        .map(Object::toString)
        .toList();
  }

  private static List<JavaFileObject> moved(List<SourceFile> project, String root) {
    List<SourceFile> java = project.stream().filter(file -> file.path().endsWith(".java")).toList();
    List<String> packages =
        java.stream()
            .flatMap(file -> PACKAGE.matcher(file.text()).results())
            .map(found -> found.group(1))
            .distinct()
            .toList();
    List<JavaFileObject> units = new ArrayList<>();
    for (SourceFile file : java) {
      String text = file.text();
      for (String name : packages) {
        text =
            text.replaceAll(
                "(package|import|static) " + Pattern.quote(name), "$1 " + root + "." + name);
      }
      text = PACKAGE.matcher(text).find() ? text : "package " + root + "; " + text;
      units.add(
          SimpleJavaFileObject.forSource(
              URI.create("string:///" + root + "/" + file.path()), text));
    }
    return units;
  }
}
