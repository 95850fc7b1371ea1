package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.source.Problem;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.List;
import java.util.function.Consumer;

/** The outline of a Java file. Parsing never throws: what is left out is told as a problem. */
public record JavaFile(SourceFile source, Header header, List<Declaration.Type> types) {
  /** Reads the declarations now, and the code in each when it is asked for. */
  public static JavaFile parse(SourceFile source, Consumer<Problem> problems) {
    Header header = Header.of(source.text());
    Span declarations = source.span(header.end(), source.text().length());
    return new JavaFile(
        source, header, new Outline(declarations, new CodeParser(source, problems)).types());
  }
}
