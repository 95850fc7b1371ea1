package dev.cqlvet.report.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** Lays out Markdown for a terminal. */
final class MarkdownText {
  private static final int WIDTH = 80;

  private final Palette palette;

  MarkdownText(Palette palette) {
    this.palette = palette;
  }

  String render(String markdown) {
    Node page =
        Parser.builder().extensions(List.of(TablesExtension.create())).build().parse(markdown);
    return children(page)
        .map(block -> String.join("\n", block(block, WIDTH)) + "\n")
        .collect(joining("\n"));
  }

  private List<String> block(Node block, int width) {
    return switch (block) {
      case Heading heading -> heading(heading);
      case FencedCodeBlock code -> code.getLiteral().lines().map(this::codeLine).toList();
      case BulletList _, OrderedList _ -> list(block, width);
      case TableBlock table -> table(table);
      default -> paragraph(inline(block), width);
    };
  }

  private List<String> heading(Heading heading) {
    String title = inline(heading);
    String painted = palette.paint(Style.STRONG, title);
    return switch (heading.getLevel()) {
      case 1 -> List.of(painted, palette.paint(Style.MARGIN, "=".repeat(Width.of(title))));
      case 2 -> List.of(painted, palette.paint(Style.MARGIN, "-".repeat(Width.of(title))));
      default -> List.of(painted);
    };
  }

  private String codeLine(String line) {
    return line.isBlank() ? "" : "    " + palette.paint(Style.CODE, line);
  }

  private List<String> list(Node list, int width) {
    List<String> lines = new ArrayList<>();
    int number = 1;
    for (Node item : children(list).toList()) {
      String marker = list instanceof OrderedList ? number++ + ". " : "- ";
      int room = width - marker.length();
      for (String line : children(item).flatMap(part -> block(part, room).stream()).toList()) {
        lines.add((marker + line).stripTrailing());
        marker = " ".repeat(marker.length());
      }
    }
    return lines;
  }

  private List<String> table(TableBlock table) {
    List<List<String>> rows =
        children(table)
            .flatMap(MarkdownText::children)
            .map(row -> children(row).map(MarkdownText::inline).toList())
            .toList();
    int[] widths =
        IntStream.range(0, rows.getFirst().size())
            .map(i -> rows.stream().mapToInt(row -> Width.of(row.get(i))).max().orElse(0))
            .toArray();
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      String line =
          IntStream.range(0, widths.length)
              .mapToObj(i -> Width.padded(row.get(i), widths[i]))
              .collect(joining("  "))
              .stripTrailing();
      lines.add(
          "    " + (lines.isEmpty() ? palette.paint(Style.STRONG, line) : palette.prose(line)));
    }
    return lines;
  }

  /** Breaks lines between words, but not inside backticks. */
  private List<String> paragraph(String text, int width) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : text.split(" (?=[^`]*(`[^`]*`[^`]*)*$)", -1)) {
      if (!line.isEmpty() && Width.of(line + " " + word) > width) {
        lines.add(palette.prose(line));
        line = "";
      }
      line = line.isEmpty() ? word : line + " " + word;
    }
    lines.add(palette.prose(line));
    return lines;
  }

  private static String inline(Node node) {
    return switch (node) {
      case Text text -> text.getLiteral();
      case Code code -> "`" + code.getLiteral() + "`";
      case HtmlInline html -> html.getLiteral();
      case SoftLineBreak _ -> " ";
      default -> children(node).map(MarkdownText::inline).collect(joining());
    };
  }

  private static Stream<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
  }
}
