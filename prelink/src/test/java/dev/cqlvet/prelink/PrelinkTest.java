package dev.cqlvet.prelink;

import static java.lang.constant.ConstantDescs.CD_int;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrelinkTest {
  private static final Path COMPILED = Path.of("target/test-classes");
  private static final String PACKAGE = "dev/cqlvet/prelink";

  @TempDir private Path classes;

  @ParameterizedTest
  @ValueSource(classes = {Samples.class, LambdaSamples.class})
  void rewrittenCodeAnswersAsTheJdkDoes(Class<?> samples) throws Exception {
    compile("*Samples*.class");
    prelink();
    assertSameAnswers(samples);
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "LambdaSamples*.class", "*Samples*.class"})
  void classesMayBeCompiledAgain(String glob) throws Exception {
    compile("*Samples*.class");
    prelink();
    compile(glob);
    prelink();
    assertSameAnswers(Samples.class);
    assertSameAnswers(LambdaSamples.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Samples$Kinds", "Samples$Wide", "LambdaSamples"})
  void onlyToStringIsLeftToLink(String name) throws IOException {
    compile("*Samples*.class");
    prelink();
    assertThat(
            ClassFile.of().parse(classes.resolve(PACKAGE, name + ".class")).methods().stream()
                .flatMap(method -> method.code().orElseThrow().elementStream())
                .filter(InvokeDynamicInstruction.class::isInstance)
                .map(call -> ((InvokeDynamicInstruction) call).name().stringValue()))
        .isSubsetOf("toString");
  }

  @Test
  void oldClassGetsStackMaps() throws IOException {
    Path file = classes.resolve("Old.class");
    ClassFile.of()
        .buildTo(
            file,
            ClassDesc.of("Old"),
            type ->
                type.withVersion(ClassFile.JAVA_5_VERSION, 0)
                    .withMethodBody(
                        "sign",
                        MethodTypeDesc.of(CD_int, CD_int),
                        ClassFile.ACC_STATIC,
                        code ->
                            code.iload(0)
                                .ifThenElse(CodeBuilder::iconst_1, CodeBuilder::iconst_0)
                                .ireturn()));
    prelink();
    assertThat(ClassFile.of().parse(file).majorVersion()).isEqualTo(ClassFile.JAVA_7_VERSION);
    assertThat(ClassFile.of().verify(file)).isEmpty();
  }

  private void compile(String glob) throws IOException {
    Path directory = Files.createDirectories(classes.resolve(PACKAGE));
    try (DirectoryStream<Path> files = Files.newDirectoryStream(COMPILED.resolve(PACKAGE), glob)) {
      for (Path file : files) {
        Files.copy(
            file, directory.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }

  private void prelink() throws IOException {
    Prelink.main(new String[] {classes.toString()});
  }

  private void assertSameAnswers(Class<?> samples) throws Exception {
    URL[] path = {classes.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
      assertThat(answers(loader.loadClass(samples.getName()))).isEqualTo(answers(samples));
    }
  }

  private static Object answers(Class<?> samples) throws ReflectiveOperationException {
    return ((Supplier<?>) samples.getConstructor().newInstance()).get();
  }
}
