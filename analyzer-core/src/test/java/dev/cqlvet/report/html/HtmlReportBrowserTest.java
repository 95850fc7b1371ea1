package dev.cqlvet.report.html;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cqlvet.analysis.result.Samples;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.report.Format;
import dev.cqlvet.report.Written;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Opens the report in the {@code chromium} on the PATH, with a script added that acts as its user.
 */
@Tag("browser")
class HtmlReportBrowserTest {
  private static final String PROBE =
      """
      <script>
      const all = (selector) => [...document.querySelectorAll(selector)];
      const visible = () => all("article").filter((a) => a.checkVisibility()).map((a) => a.dataset.rule);
      const choose = (name, index) => {
        const select = document.querySelector(`select[name=${name}]`);
        select.selectedIndex = index;
        select.dispatchEvent(new Event("change", { bubbles: true }));
        return `${visible()} (${document.querySelector("output").value})`;
      };
      document.title = [EXPRESSIONS].join(" | ");
      </script>
      """;

  @TempDir Path directory;

  @Test
  void filtersByRuleAndFile() throws Exception {
    assertThat(
            ask(
                Samples.full(),
                "",
                "visible(), choose('rule', 2), location.hash, choose('file', 1), choose('rule', 0)"))
        .containsExactly(
            "syntax-error,ttl-dropped",
            "ttl-dropped (1 of 2 shown)",
            "#rule=ttl-dropped",
            " (0 of 2 shown)",
            "syntax-error (1 of 2 shown)");
  }

  @Test
  void aLinkOpensAFilteredView() throws Exception {
    assertThat(ask(Samples.full(), "#rule=gone&file=donn%C3%A9es%2Ffirst+seed.cql", "visible()"))
        .containsExactly("syntax-error");
  }

  @Test
  void showsTheTwoRunsSideBySideWithWhatEachStepChanged() throws Exception {
    String questions =
        """
        new Set(all(".outcome").map((cell) => cell.offsetTop)).size,
        new Set(all(".outcome").map((cell) => cell.offsetLeft)).size,
        all(".step:first-child .changed dd").map((cell) => cell.firstChild.textContent),
        all(".outcome.fixed .answer").map((answer) => answer.innerText),
        document.documentElement.scrollWidth <= innerWidth
        """;
    assertThat(ask(Samples.full(), "", questions))
        .containsExactly("1", "2", "1,'a',7,'b',null", "(no rows)", "true");
  }

  @Test
  void textFromFilesIsShownAndNotRun() throws Exception {
    String text = "\"></script><img src=x>&lt;";
    String questions = "all('img').length, all('mark')[0].textContent.length, choose('file', 1)";
    assertThat(ask(Samples.quoting(text), "", questions))
        .containsExactly("0", String.valueOf(text.length()), "ttl-dropped (1 of 1 shown)");
  }

  /** The values of some JavaScript expressions, evaluated in order on the page. */
  private List<String> ask(ScanResult result, String fragment, String expressions)
      throws IOException, InterruptedException {
    Path page = directory.resolve("report.html");
    Files.writeString(
        page, Written.as(Format.HTML, result) + PROBE.replace("EXPRESSIONS", expressions));
    String dom = open(page.toUri() + fragment);
    String title =
        dom.substring(dom.indexOf("<title>") + "<title>".length(), dom.indexOf("</title>"));
    return List.of(title.split(" \\| ", -1));
  }

  private String open(String address) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--user-data-dir=" + directory.resolve("profile"),
                "--dump-dom",
                address));
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox"); // Chromium's sandbox refuses to start as root.
    }
    Path dom = directory.resolve("dom.html");
    Path log = directory.resolve("chromium.log");
    Process browser =
        new ProcessBuilder(command)
            .redirectOutput(dom.toFile())
            .redirectError(log.toFile())
            .start();
    try {
      assertThat(browser.waitFor(90, SECONDS)).as("Chromium ends").isTrue();
    } finally {
      browser.destroyForcibly();
    }
    assertThat(browser.exitValue()).as(Files.readString(log)).isZero();
    return Files.readString(dom);
  }
}
