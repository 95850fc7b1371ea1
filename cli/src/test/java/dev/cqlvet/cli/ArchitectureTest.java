package dev.cqlvet.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Dependencies point one way. It lives here because this module sees all the others. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.cqlvet");

  @ParameterizedTest
  @CsvSource({
    "source, source",
    "cql, cql source",
    "schema, schema cql source",
    "semantics, semantics schema cql source",
    "executor, executor semantics schema cql source",
    "javasrc, javasrc cql source",
    "analysis, analysis javasrc executor semantics schema cql source",
    "report, report analysis executor semantics schema cql source",
    "rules, rules analysis javasrc executor semantics schema cql source",
  })
  void packageUsesOnlyThoseBelowIt(String name, String allowed) {
    String[] packages =
        Stream.of(allowed.split(" ")).map(ArchitectureTest::pattern).toArray(String[]::new);
    noClasses()
        .that()
        .resideInAPackage(pattern(name))
        .should()
        .dependOnClassesThat(
            JavaClass.Predicates.resideInAPackage("dev.cqlvet..")
                .and(JavaClass.Predicates.resideOutsideOfPackages(packages)))
        .check(PRODUCT);
  }

  @ParameterizedTest
  @CsvSource({
    "com.github.javaparser, javasrc.syntax",
    "org.antlr, cql",
    "de.jcup, report",
    "picocli, cli"
  })
  void libraryStaysInItsPackage(String library, String owner) {
    noClasses()
        .that()
        .resideOutsideOfPackage(pattern(owner))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library + "..")
        .check(PRODUCT);
  }

  @Test
  void classIsNamedForItsJob() {
    classes().should().haveNameNotMatching(".*(Utils?|Helper|Manager)").check(PRODUCT);
  }

  @Test
  void onlyGeneratedCodeIsNotNullMarked() {
    assertThat(
            PRODUCT.stream()
                .map(JavaClass::getPackage)
                .filter(found -> !found.isAnnotatedWith(NullMarked.class))
                .map(found -> found.getName())
                .distinct())
        .containsExactly("dev.cqlvet.cql.grammar");
  }

  private static String pattern(String name) {
    return "dev.cqlvet." + name + "..";
  }
}
