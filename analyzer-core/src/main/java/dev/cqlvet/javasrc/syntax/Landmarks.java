package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.Span;
import java.util.List;

/**
 * What suppression needs to know of a Java file. It is read off the tokens, so a file that does not
 * parse has it too.
 *
 * @param comments in order, with the CQL comments in text blocks
 * @param statements each simple statement, field and enum constant; and of a method, a class or a
 *     statement with a block, the part before the block
 * @param suppressedWarnings each string in a {@code SuppressWarnings} annotation
 */
public record Landmarks(
    List<Span> comments, List<Span> statements, List<SuppressedWarning> suppressedWarnings) {

  /**
   * One warning that an annotation suppresses.
   *
   * @param name the string, without its quotes
   * @param declaration all of what is annotated
   */
  public record SuppressedWarning(Span name, Span declaration) {}

  public static Landmarks of(SourceFile file) {
    return new LandmarkScan(file).run();
  }
}
