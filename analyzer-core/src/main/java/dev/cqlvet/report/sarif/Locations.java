package dev.cqlvet.report.sarif;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.jcup.sarif_2_1_0.model.ArtifactContent;
import de.jcup.sarif_2_1_0.model.ArtifactLocation;
import de.jcup.sarif_2_1_0.model.Location;
import de.jcup.sarif_2_1_0.model.PhysicalLocation;
import de.jcup.sarif_2_1_0.model.Region;
import dev.cqlvet.analysis.result.Passwords;
import dev.cqlvet.source.Span;
import java.net.URLEncoder;
import java.nio.file.Path;

/** Files and places as SARIF names them. */
final class Locations {
  /** The conventional name of the repository's root, which each reader resolves for itself. */
  private static final String ROOT = "%SRCROOT%";

  private static final int LONGEST_SNIPPET = 2000;

  private Locations() {}

  static Location ofFile(String path) {
    PhysicalLocation physical = new PhysicalLocation();
    physical.setArtifactLocation(artifact(path));
    Location location = new Location();
    location.setPhysicalLocation(physical);
    return location;
  }

  /** A place with its code, and with a message unless that is empty. */
  static Location of(Span span, String message) {
    Region region = region(span);
    // A snippet must be the whole region, so it cannot be shortened.
    if (span.end() - span.start() <= LONGEST_SNIPPET) {
      region.setSnippet(content(Passwords.hide(span)));
    }
    Location location = ofFile(span.file().path());
    location.getPhysicalLocation().setRegion(region);
    if (!message.isEmpty()) {
      location.setMessage(Messages.of(message));
    }
    return location;
  }

  static Region region(Span span) {
    Region region = new Region();
    region.setStartLine(span.from().line());
    region.setStartColumn(span.from().column());
    region.setEndLine(span.to().line());
    region.setEndColumn(span.to().column());
    return region;
  }

  static ArtifactContent content(String text) {
    ArtifactContent content = new ArtifactContent();
    content.setText(text);
    return content;
  }

  static ArtifactLocation artifact(String path) {
    ArtifactLocation artifact = new ArtifactLocation();
    if (isAbsolute(path)) {
      artifact.setUri(Path.of(path).toUri().toASCIIString());
    } else {
      artifact.setUri(URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/"));
      artifact.setUriBaseId(ROOT);
    }
    return artifact;
  }

  private static boolean isAbsolute(String path) {
    return path.startsWith("/") || path.startsWith(":/", 1);
  }
}
