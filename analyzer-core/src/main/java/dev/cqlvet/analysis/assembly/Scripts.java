package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.analysis.result.Trial;
import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.ast.Definition;
import dev.cqlvet.cql.script.Script;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.ProjectFile;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.project.Project;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;

/** A project's CQL files, split and parsed. */
public record Scripts(List<SourceFile> files, List<Sequence> sequences) {
  private static final int STATEMENTS_PER_TASK = 500;

  /**
   * Statements that run in this order: one script, or a directory's migrations.
   *
   * @param statements one or more
   * @param includesOthers whether cqlsh's SOURCE runs further files in between
   */
  record Sequence(List<Source> statements, boolean includesOthers) {}

  private record Split(
      SourceFile file, Script script, List<CompletableFuture<List<Source>>> parts) {
    Stream<Source> statements() {
      return parts.stream().flatMap(part -> part.join().stream());
    }

    /** Notes a file in another language as skipped. */
    boolean isCassandras(Faults faults) {
      Optional<String> other = Namesake.of(statements().toList());
      other.ifPresent(language ->
          faults.add(
              new Problem(
                  Problem.Kind.UNPARSABLE,
                  file.path(),
                  "it holds " + language + ", so it was skipped")));
      return other.isEmpty();
    }

    /** Whether it is the whole schema of a release, which is run in place of the earlier ones. */
    boolean isSnapshot() {
      return Migrations.isBareVersion(file.path())
          && statements()
              .anyMatch(each -> each.syntax().orElse(null) instanceof Definition.CreateKeyspace);
    }
  }

  /** Splits the files on this thread, and parses their statements on the others. */
  public static Scripts read(
      Project project, Map<String, String> variables, Executor threads, Faults faults) {
    Map<String, Split> splits = new LinkedHashMap<>();
    for (ProjectFile each : project.cqlFiles()) {
      each.read()
          // A demonstration repeats the user's table and fault, as if the project had both twice.
          .filter(file -> !file.text().startsWith(Trial.OPENING) || project.isNamed(file.path()))
          .flatMap(file ->
              faults.attempt(
                  file.path(),
                  "reading it",
                  () -> parse(file, Script.split(file, variables), threads, faults)))
          .ifPresent(split -> splits.put(each.path(), split));
    }
    splits.values().removeIf(split -> !split.isCassandras(faults));
    return new Scripts(
        splits.values().stream().map(Split::file).toList(),
        Migrations.sequences(List.copyOf(splits.keySet())).stream()
            .map(paths -> paths.stream().map(splits::get).toList())
            .flatMap(group ->
                group.stream().filter(Split::isSnapshot).count() > 1
                    ? group.stream().map(List::of)
                    : Stream.of(group))
            .map(Scripts::join)
            .filter(sequence -> !sequence.statements.isEmpty())
            .toList());
  }

  private static Split parse(SourceFile file, Script script, Executor threads, Faults faults) {
    Written.Home home =
        Migrations.isMigration(file.path()) ? Written.Home.MIGRATION : Written.Home.SCRIPT;
    List<Script.Code> all = script.statements();
    List<CompletableFuture<List<Source>>> parts = new ArrayList<>();
    for (int from = 0; from < all.size(); from += STATEMENTS_PER_TASK) {
      List<Script.Code> part = all.subList(from, Math.min(from + STATEMENTS_PER_TASK, all.size()));
      parts.add(CompletableFuture.supplyAsync(() -> parse(part, home, faults), threads));
    }
    return new Split(file, script, parts);
  }

  private static List<Source> parse(
      List<Script.Code> statements, Written.Home home, Faults faults) {
    List<Source> parsed = new ArrayList<>();
    for (Script.Code code : statements) {
      faults
          .attempt(
              code.span().file().path(), "parsing a statement", () -> Cql.parse(code.text().text()))
          .ifPresent(tree -> parsed.add(new Source(code.text(), code.span(), home, tree)));
    }
    return parsed;
  }

  private static Sequence join(List<Split> files) {
    return new Sequence(
        files.stream().flatMap(Split::statements).toList(),
        files.stream()
            .flatMap(file -> file.script.parts().stream())
            .anyMatch(part ->
                part instanceof Script.ShellCommand(var span)
                    && span.text().regionMatches(true, 0, "SOURCE", 0, "SOURCE".length())));
  }
}
