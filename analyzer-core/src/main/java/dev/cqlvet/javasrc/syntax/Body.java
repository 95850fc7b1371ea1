package dev.cqlvet.javasrc.syntax;

import dev.cqlvet.source.Span;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The statements of a method, parsed when first asked for. Safe for use by many threads. */
public final class Body {
  private final Span at;
  private final Supplier<Stmt.Block> parser;
  private Stmt.@Nullable Block block;

  Body(Span at, Supplier<Stmt.Block> parser) {
    this.at = at;
    this.parser = parser;
  }

  public Span at() {
    return at;
  }

  public synchronized Stmt.Block block() {
    if (block == null) {
      block = parser.get();
    }
    return block;
  }

  /** Whether the name stands in the body as a whole word. This needs no parse. */
  public boolean mentions(String name) {
    return Words.occurs(name, at.file().text(), at.start(), at.end());
  }
}
