package dev.cqlvet.analysis;

import dev.cqlvet.analysis.assembly.Assembly;
import dev.cqlvet.analysis.assembly.Faults;
import dev.cqlvet.analysis.assembly.Scripts;
import dev.cqlvet.analysis.baseline.Baseline;
import dev.cqlvet.analysis.model.Program;
import dev.cqlvet.analysis.model.Written;
import dev.cqlvet.analysis.result.Finding;
import dev.cqlvet.analysis.result.RuleInfo;
import dev.cqlvet.analysis.result.ScanResult;
import dev.cqlvet.analysis.rule.Rule;
import dev.cqlvet.analysis.settings.Settings;
import dev.cqlvet.analysis.suppress.Suppressions;
import dev.cqlvet.cql.Cql;
import dev.cqlvet.cql.Parsed;
import dev.cqlvet.javasrc.JavaReader;
import dev.cqlvet.javasrc.fact.JavaFacts;
import dev.cqlvet.schema.SchemaPrinter;
import dev.cqlvet.source.Problem;
import dev.cqlvet.source.ProjectFile;
import dev.cqlvet.source.SourceFile;
import dev.cqlvet.source.project.Project;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;

/** One scan, step by step. */
final class Scan {
  private final Project project;
  private final Settings settings;
  private final List<Rule> rules;
  private final Faults faults = new Faults();

  Scan(Project project, Settings settings, List<Rule> rules) {
    this.project = project;
    this.settings = settings;
    this.rules = rules;
  }

  ScanResult run(Executor steps, Executor workers) {
    Optional<Baseline> baseline = settings.baseline().map(Baseline::read);
    CompletableFuture<Scripts> reading =
        CompletableFuture.supplyAsync(() -> readScripts(workers), steps);
    JavaFacts java = readJava(workers);
    Scripts scripts = reading.join();
    Assembly assembly = Assembly.of(project, settings, scripts, java, faults);
    Program program = assembly.program();

    Review review = new Review(program, rules, settings, faults, new Workers(workers));
    Suppressions.Result unsuppressed =
        new Suppressions(settings, rules)
            .apply(review.findings(), filesRead(scripts, program), project::isReported);
    Baseline.Match match =
        baseline
            .map(accepted ->
                accepted.apply(unsuppressed.kept(), Baseline.coverage(settings.scope(), project)))
            .orElse(new Baseline.Match(unsuppressed.kept(), 0, 0));
    List<Finding> shown = review.demonstrate(match.fresh().stream().filter(this::isShown).toList());

    Listing listing = new Listing(program, project::isReported);
    return new ScanResult(
        rules.stream()
            .filter(rule -> settings.levelOf(rule).isPresent())
            .map(RuleInfo.class::cast)
            .toList(),
        shown,
        listing.statements(),
        SchemaPrinter.print(assembly.schema()),
        new ScanResult.Counts(
            countFiles(scripts),
            listing.withoutTable(),
            match.fresh().stream().filter(each -> !isShown(each)).map(Finding::level).toList(),
            unsuppressed.suppressed(),
            match.accepted(),
            match.stale()),
        problems(program));
  }

  private Scripts readScripts(Executor workers) {
    if (project.cqlFiles().isEmpty() && !project.javaFiles().isEmpty()) {
      // Loads the CQL parser while the Java files are read.
      Parsed _ = Cql.parse("SELECT a FROM t WHERE k = ?");
    }
    return Scripts.read(project, settings.variables(), workers, faults);
  }

  private JavaFacts readJava(Executor workers) {
    return faults
        .attempt(
            ".",
            "reading the Java files",
            () -> JavaReader.read(project.javaFiles(), project.configurationFiles(), workers))
        .orElse(JavaFacts.NONE);
  }

  private boolean isShown(Finding finding) {
    return finding.level().isAtLeast(settings.level());
  }

  /** The files in which a suppression could match something. */
  private static Set<SourceFile> filesRead(Scripts scripts, Program program) {
    Set<SourceFile> files = new LinkedHashSet<>(scripts.files());
    program.statements().forEach(statement -> files.add(statement.origin().file()));
    program.java().traces().forEach(trace -> files.add(trace.at().file()));
    program.java().entities().forEach(entity -> files.add(entity.at().file()));
    return files;
  }

  private int countFiles(Scripts scripts) {
    return (int)
        Stream.concat(
                project.javaFiles().stream().map(ProjectFile::path),
                scripts.files().stream().map(SourceFile::path))
            .filter(project::isReported)
            .count();
  }

  private List<Problem> problems(Program program) {
    List<Problem> all = new ArrayList<>(faults.problems());
    all.addAll(program.java().problems());
    all.addAll(project.problems());
    for (Written statement : program.statements()) {
      if (statement.source().parsed() instanceof Parsed.Broken broken
          && broken.cause() == Parsed.Cause.LIMIT) {
        String message = "line " + statement.origin().line() + ": " + broken.message();
        all.add(new Problem(Problem.Kind.LIMIT, statement.origin().file().path(), message));
      }
    }
    return all.stream()
        .distinct()
        .sorted(Comparator.comparing(Problem::path).thenComparing(Problem::message))
        .toList();
  }
}
