package dev.cqlvet.cql.parse;

import dev.cqlvet.cql.Parsed;
import dev.cqlvet.cql.ast.Extension;
import dev.cqlvet.cql.ast.Name;
import dev.cqlvet.cql.ast.Range;
import dev.cqlvet.cql.ast.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the readers notice on their way through a statement, which they read from left to right. */
final class Notes {
  private final List<Term.Marker> markers = new ArrayList<>();
  private final List<Parsed.ExtensionUse> extensions = new ArrayList<>();

  Term.Marker marker(Optional<Name> name, Range range) {
    markers.add(new Term.Marker(markers.size(), name, range));
    return markers.getLast();
  }

  void extension(Extension extension, Range range) {
    extensions.add(new Parsed.ExtensionUse(extension, range));
  }

  List<Term.Marker> markers() {
    return List.copyOf(markers);
  }

  List<Parsed.ExtensionUse> extensions() {
    return List.copyOf(extensions);
  }
}
