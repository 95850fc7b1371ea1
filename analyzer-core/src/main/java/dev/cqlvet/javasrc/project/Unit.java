package dev.cqlvet.javasrc.project;

import dev.cqlvet.javasrc.syntax.Body;
import dev.cqlvet.javasrc.syntax.Declaration;
import dev.cqlvet.javasrc.syntax.Header;
import dev.cqlvet.javasrc.syntax.Outline;
import dev.cqlvet.javasrc.syntax.Words;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.ProjectFile;
import dev.cqlvet.source.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One Java file of the project. Reading and parsing it are safe on any thread. */
public final class Unit {
  private final ProjectFile file;
  private final int size;
  private final Fingerprint fingerprint;
  private final Codebase codebase;
  private final List<Problem> problems = Collections.synchronizedList(new ArrayList<>(0));
  private @Nullable Header header;
  private @Nullable List<JavaClass> classes;
  private @Nullable Imports imports;

  Unit(ProjectFile file, Codebase codebase) {
    this.file = file;
    byte[] bytes = file.bytes();
    this.size = bytes.length;
    this.fingerprint = new Fingerprint(bytes);
    this.codebase = codebase;
  }

  public String path() {
    return file.path();
  }

  /** Whether a driver or Spring Data Cassandra is named in it. */
  public boolean namesCassandra() {
    return fingerprint.use() != Fingerprint.Use.NONE;
  }

  /** Whether all that it names of them is a mapper's annotations. */
  public boolean onlyMaps() {
    return fingerprint.use() == Fingerprint.Use.MAPPING;
  }

  /** Whether it has the words of a query, in CQL or in SQL. This needs no reading. */
  public boolean mayWriteQueries() {
    return fingerprint.mayHoldQuery();
  }

  /** In bytes. */
  public int size() {
    return size;
  }

  /** Whether its text names a class after {@code extends} or {@code implements}. */
  public boolean mayExtend(JavaClass type) {
    return Words.namesSupertype(type.simpleName(), source().text());
  }

  Fingerprint fingerprint() {
    return fingerprint;
  }

  public Codebase codebase() {
    return codebase;
  }

  public SourceFile source() {
    return file.read().orElseGet(() -> new SourceFile(path(), ""));
  }

  /** Whether its text holds this name as a word. */
  public boolean mentions(String word) {
    if (!fingerprint.mayHold(Fingerprint.keyOf(word.substring(word.lastIndexOf('.') + 1)))) {
      return false;
    }
    String text = source().text();
    return Words.occurs(word, text, 0, text.length());
  }

  synchronized Header header() {
    if (header == null) {
      header = Header.of(source().text());
    }
    return header;
  }

  /** Its top-level classes. */
  synchronized List<JavaClass> topLevel() {
    if (classes == null) {
      classes = new ArrayList<>();
      for (Declaration.Type type : Outline.of(source(), header(), problems::add)) {
        classes.add(new JavaClass(this, type, null));
      }
    }
    return classes;
  }

  /** Its top-level classes, each followed by those nested in it. */
  public List<JavaClass> classes() {
    List<JavaClass> all = new ArrayList<>();
    for (JavaClass each : topLevel()) {
      each.addWithNested(all);
    }
    return all;
  }

  public Imports imports() {
    if (imports == null) {
      imports = new Imports(this, header());
    }
    return imports;
  }

  /** What could not be parsed, if evaluation has had a use for the file. */
  List<Problem> problems() {
    return imports == null && !namesCassandra() ? List.of() : List.copyOf(problems);
  }

  /** Parses the outline and every body, so that evaluation finds them ready. */
  public void parseFully() {
    for (JavaClass type : classes()) {
      type.fields().forEach(field -> field.declaration().initializer());
      for (JavaMethod method : type.methods()) {
        Body body = method.declaration().body();
        if (body != null && !method.isBoilerplate()) {
          body.block();
        }
      }
    }
  }
}
