package dev.cqlvet.report.text;

import static dev.cqlvet.analysis.result.Samples.at;
import static dev.cqlvet.analysis.result.Samples.fixedText;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.PatchFailedException;
import dev.cqlvet.analysis.fix.FileChange;
import dev.cqlvet.analysis.result.Fix.Edit;
import dev.cqlvet.report.Written;
import dev.cqlvet.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DiffViewTest {
  @Test
  void keepsLineEndingsAndSaysWhereTheLastIsMissing() {
    SourceFile file = new SourceFile("a b.cql", "one\r\ntwo\r\nthree");
    assertThat(diff(List.of(new Edit(at(file, "three"), "3\n4")), Palette.PLAIN))
        .isEqualTo(
            """
            --- a/a b.cql\t
            +++ b/a b.cql\t
            @@ -1,3 +1,4 @@
             one\r
             two\r
            -three
            \\ No newline at end of file
            +3\r
            +4
            \\ No newline at end of file
            """);
  }

  @Test
  void showsControlCharactersOnATerminal() {
    SourceFile file = new SourceFile("a.cql", "\007one\n");
    assertThat(diff(List.of(new Edit(at(file, "one"), "1")), Palette.COLOUR))
        .endsWith("\033[31m-<U+0007>one\033[0m\n\033[32m+<U+0007>1\033[0m\n");
  }

  @Property(tries = 300, seed = "1")
  void theDiffLeadsToTheFixedText(@ForAll long seed) throws PatchFailedException {
    Random random = new Random(seed);
    SourceFile file = new SourceFile("a.cql", text(random, 80) + "end\n");
    List<Edit> edits = new ArrayList<>();
    for (int at = random.nextInt(10); at < 75; at += 1 + random.nextInt(30)) {
      int start = at;
      at += random.nextInt(5);
      edits.add(new Edit(file.span(start, at), text(random, random.nextInt(5))));
    }
    List<String> diff = diff(edits, Palette.PLAIN).lines().toList();
    assertThat(UnifiedDiffUtils.parseUnifiedDiff(diff).applyTo(file.text().lines().toList()))
        .isEqualTo(fixedText(FileChange.of(edits).getFirst()).lines().toList());
  }

  private static String text(Random random, int length) {
    StringBuilder text = new StringBuilder();
    random.ints(length, 0, 4).forEach(i -> text.append("ab \n".charAt(i)));
    return text.toString();
  }

  private static String diff(List<Edit> edits, Palette palette) {
    return Written.by(out -> DiffView.write(FileChange.of(edits), palette, out));
  }
}
