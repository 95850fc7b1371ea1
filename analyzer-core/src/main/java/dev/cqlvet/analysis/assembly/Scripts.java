package dev.cqlvet.analysis.assembly;

import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.model.Written.Source;
import dev.cqlvet.analysis.result.Trial;
import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.script.Script;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.ProjectFile;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** A project's CQL files, split and parsed. */
public record Scripts(List<SourceFile> files, List<Sequence> sequences) {
  private static final int STATEMENTS_PER_TASK = 500;

  /** A file whose statements are being parsed. */
  private record Pending(
      SourceFile file,
      Optional<Migration> migration,
      List<CompletableFuture<List<Source>>> forward,
      List<CompletableFuture<List<Source>>> backward,
      boolean includesOthers) {
    ParsedScript await() {
      return new ParsedScript(
          file,
          migration,
          FullDump.withoutServersOwn(joined(forward)),
          joined(backward),
          includesOthers);
    }

    private static List<Source> joined(List<CompletableFuture<List<Source>>> parts) {
      return parts.stream().flatMap(part -> part.join().stream()).toList();
    }
  }

  /** Splits the files on this thread, and parses their statements on the others. */
  public static Scripts read(
      Project project, Map<String, String> variables, Executor threads, Faults faults) {
    List<Pending> pending = new ArrayList<>();
    for (ProjectFile each : project.cqlFiles()) {
      each.read()
          // A demonstration repeats the user's table and fault, as if the project had both twice.
          .filter(file -> !file.text().startsWith(Trial.OPENING) || project.isNamed(file.path()))
          .flatMap(file ->
              faults.attempt(
                  file.path(),
                  "reading it",
                  () -> start(file, Script.split(file, variables), threads, faults)))
          .ifPresent(pending::add);
    }
    List<ParsedScript> scripts =
        pending.stream().map(Pending::await).filter(each -> isCassandras(each, faults)).toList();
    return new Scripts(scripts.stream().map(ParsedScript::file).toList(), Sequences.of(scripts));
  }

  /** Notes a file in another language as skipped. */
  private static boolean isCassandras(ParsedScript script, Faults faults) {
    Optional<String> other = Namesake.of(script.forward());
    other.ifPresent(language ->
        faults.add(
            new Problem(
                Problem.Kind.UNPARSABLE,
                script.file().path(),
                "it holds " + language + ", so it was skipped")));
    return other.isEmpty();
  }

  private static Pending start(SourceFile file, Script script, Executor threads, Faults faults) {
    Optional<Migration> migration = Migration.at(file.path());
    Written.Home home = migration.isPresent() ? Written.Home.MIGRATION : Written.Home.SCRIPT;
    List<Script.Code> forward = new ArrayList<>();
    List<Script.Code> backward = new ArrayList<>();
    for (Script.Code code : script.statements()) {
      (code.undoes() && migration.isPresent() ? backward : forward).add(code);
    }
    return new Pending(
        file,
        migration,
        start(forward, home, threads, faults),
        start(backward, home, threads, faults),
        script.runsOtherFiles());
  }

  private static List<CompletableFuture<List<Source>>> start(
      List<Script.Code> all, Written.Home home, Executor threads, Faults faults) {
    List<CompletableFuture<List<Source>>> parts = new ArrayList<>();
    for (int from = 0; from < all.size(); from += STATEMENTS_PER_TASK) {
      List<Script.Code> part = all.subList(from, Math.min(from + STATEMENTS_PER_TASK, all.size()));
      parts.add(CompletableFuture.supplyAsync(() -> parse(part, home, faults), threads));
    }
    return parts;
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
}
